// The Play view: a match, and the controls that set it up.
import { field, form, html, lineInput, select } from "../dom.ts";
import type { Game } from "../engine/engine.ts";
import { linkTo, remember, type Settings, type View } from "../link.ts";
import { Match } from "./match.ts";

/** A link may hold anything, so a menu takes from it only what it offers. */
function choose(menu: HTMLSelectElement, value: string | undefined): void {
  menu.value = value ?? "";
  if (menu.selectedIndex < 0) menu.selectedIndex = 0;
}

export function playView(games: Game[]): View {
  const match = new Match();
  const game = select({
    "": "Your own",
    "take 1,2,3 from 10": "Take 1, 2 or 3",
    ...Object.fromEntries(games.map(({ example, title }) => [example, title])),
  });
  const position = lineInput({ required: "" });
  const against = select({
    perfect: "Perfect",
    medium: "Medium",
    easy: "Easy",
    friend: "A friend",
  });
  const starter = select({ "": "Ask me", first: "I do", second: "My opponent" });
  const colour = select({ blue: "Blue", red: "Red" });
  const misere = html("input", { type: "checkbox" });
  const explore = html("a", {}, "Explore this position");

  let linked: Record<string, string> = {};

  function start(seed?: string): void {
    const typed = /^\s*mis[eè]re\s+(.*)/is.exec(position.value)?.[1];
    if (typed !== undefined) [position.value, misere.checked] = [typed, true];
    const line = (misere.checked ? "misere " : "") + position.value;
    choose(game, position.value);
    explore.href = linkTo("explore", { line });
    linked = {
      position: line,
      against: against.value,
      start: starter.value,
      as: colour.value,
      seed: seed ?? "",
    };
    remember("play", linked);
    match.start(`play ${line} against ${against.value} as ${colour.value} ${starter.value}`, seed);
  }

  const controls = form(
    { class: "panel controls", "aria-label": "New game" },
    start,
    field("Game", game),
    field("Position or rule", position),
    html(
      "div",
      { class: "fields" },
      field("Opponent", against),
      field("Who starts", starter),
      field("My colour", colour),
    ),
    html("label", { class: "check" }, misere, "The last move loses"),
    html("button", {}, "New game"),
    match.rules,
    explore,
  );
  controls.onchange = ({ target }) => {
    if (target === game && game.value === "") position.select();
    else if (target === game) position.value = game.value;
    if (target !== position && (target !== game || game.value !== "")) start();
  };

  return {
    element: html("div", { class: "view play" }, match.element, controls),
    open(settings: Settings) {
      if (settings.position === undefined && position.value !== "") {
        remember("play", linked);
        return;
      }
      position.value = settings.position ?? "nim(3,5,11)";
      misere.checked = false;
      choose(against, settings.against);
      choose(starter, settings.start);
      choose(colour, settings.as);
      start(/^\d{1,9}$/.exec(settings.seed ?? "")?.[0]);
    },
  };
}
