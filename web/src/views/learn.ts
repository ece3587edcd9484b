// The Learn view: the lessons, each with games to play and questions, and then the whole quiz.
import { button, type Child, field, fill, html, select } from "../dom.ts";
import { Engine } from "../engine/engine.ts";
import { linkTo, type View } from "../link.ts";
import { type Lesson, LESSONS } from "./lessons.ts";
import { Match } from "./match.ts";
import { sentence } from "./prose.ts";
import { Quiz } from "./quiz.ts";

const TOPICS = {
  mixed: "Everything",
  sums: "Nim sums",
  winner: "First or second?",
  move: "Find the winning move",
  mex: "Grundy values",
  value: "What is a pile worth?",
  pile: "A pile for a number",
};

function save(name: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "text/html" }));
  html("a", { href: address, download: name }).click();
  URL.revokeObjectURL(address);
}

export function learnView(): View {
  const [match, quiz, printer] = [new Match(), new Quiz(), new Engine()];
  const path = html("ol", { class: "path" });
  const text = html("article", { class: "lesson" });
  const live = html("div", { class: "column" });
  const stepLink = (index: number) => linkTo("learn", { step: String(index + 1) });

  function begin(conversation: Match | Quiz, line: string): void {
    fill(live, conversation.element);
    conversation.start(line);
  }

  function lesson({ title, paragraphs, positions, quiz: topic }: Lesson, index: number): Child[] {
    const tab = (label: string, open: () => void) => {
      const made = button(label, () => {
        for (const other of tabs) other.ariaPressed = String(other === made);
        open();
      });
      return made;
    };
    const tabs: HTMLElement[] = [
      ...positions.map((position) => tab(position, () => begin(match, `play ${position}`))),
      tab("Test me", () => begin(quiz, `quiz ${topic} questions 3`)),
    ];
    tabs[0]?.click();
    return [
      html("h2", {}, title),
      ...paragraphs.map(sentence),
      html("div", { class: "examples" }, ...tabs),
      html(
        "a",
        { class: "onward", href: stepLink(index + 1) },
        `Next: ${LESSONS[index + 1]?.title ?? "the quiz"} →`,
      ),
    ];
  }

  function practice(): Child[] {
    const topic = select(TOPICS);
    const level = select({ 1: "1: small", 2: "2: larger", 3: "3: with twists" });
    const settings = () => `${topic.value} level ${level.value}`;
    const start = () => begin(quiz, `quiz ${settings()}`);
    const print = async () =>
      save("worksheet.html", await printer.write(`worksheet ${settings()}`));
    topic.onchange = level.onchange = start;
    start();
    return [
      html("h2", {}, "Quiz"),
      sentence(
        "Every answer is marked with its reason. The same kind of questions can go on a worksheet, with an answer key on a page of its own.",
      ),
      html("div", { class: "fields" }, field("Topic", topic), field("Level", level)),
      html(
        "div",
        { class: "actions" },
        button("New quiz", start),
        button("Save a worksheet", () => void print()),
      ),
    ];
  }

  return {
    element: html(
      "div",
      { class: "view learn" },
      html("nav", { "aria-label": "Lessons" }, path),
      text,
      live,
    ),
    open({ step }) {
      const titles = [...LESSONS.map(({ title }) => title), "Quiz"];
      const index = Math.max(
        0,
        titles.findIndex((_, at) => String(at + 1) === step),
      );
      const entry = (title: string, at: number) =>
        html(
          "li",
          {},
          html(
            "a",
            { href: stepLink(at), "aria-current": at === index ? "step" : "false" },
            html("b", {}, String(at + 1)),
            html("span", {}, title),
          ),
        );
      fill(path, ...titles.map(entry));
      const current = LESSONS[index];
      fill(text, ...(current ? lesson(current, index) : practice()));
    },
  };
}
