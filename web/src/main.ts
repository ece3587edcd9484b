// The page: three views, chosen by the address.
import { button, capitalised, fill, html } from "./dom.ts";
import { Engine, listGames } from "./engine/engine.ts";
import { readLink, type View } from "./link.ts";
import { exploreView } from "./views/explore.ts";
import { learnView } from "./views/learn.ts";
import { playView } from "./views/play.ts";

function themeSwitch(): HTMLElement {
  const root = document.documentElement;
  root.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
  const name = "Switch between light and dark";
  return button("◐", () => root.classList.toggle("dark"), { "aria-label": name, title: name });
}

function linkCopier(): HTMLElement {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      made.textContent = "Copied";
      setTimeout(() => (made.textContent = "Share"), 1500);
    } catch {
      prompt("Copy this link:", location.href);
    }
  };
  const made = button("Share", () => void copy(), { title: "Copy a link to this position" });
  return made;
}

async function start(header: Element, main: Element): Promise<void> {
  const tabs = new Map(
    ["play", "explore", "learn"].map((name) => [
      name,
      html("a", { href: `#${name}` }, capitalised(name)),
    ]),
  );
  header.append(
    html("nav", { "aria-label": "Views" }, ...tabs.values()),
    html("div", { class: "extras" }, linkCopier(), themeSwitch()),
  );
  const games = await listGames(new Engine());
  const views = new Map<string, View>([
    ["play", playView(games)],
    ["explore", exploreView(games)],
    ["learn", learnView()],
  ]);
  const follow = () => {
    const link = readLink();
    const name = views.has(link.view) ? link.view : "play";
    for (const [other, tab] of tabs) tab.ariaCurrent = other === name ? "page" : null;
    document.title = `${capitalised(name)} · nimber`;
    scrollTo(0, 0);
    fill(main, views.get(name)?.element);
    views.get(name)?.open(link.settings);
  };
  addEventListener("hashchange", follow);
  follow();
}

const [header, main] = [document.querySelector("header"), document.querySelector("main")];
if (header && main) void start(header, main);
