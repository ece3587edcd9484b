// The guided path. Every position is played, and every question set and marked, by the engine.

export interface Lesson {
  title: string;
  paragraphs: string[];
  /** What follows `play` in a line, easiest first. */
  positions: string[];
  /** What follows `quiz` in a line. */
  quiz: string;
}

export const LESSONS: Lesson[] = [
  {
    title: "One pile",
    paragraphs: [
      "Two players take turns. On your turn, take one, two or three toothpicks. Whoever takes the last one wins.",
      "Play before you read on. Press a toothpick to take it and all those after it.",
      "Stuck? Start from the end. With 1, 2 or 3 left you win at once, so you would hate to be given 4. Which other piles would you hate to be given?",
    ],
    positions: ["take 1,2,3 from 6", "take 1,2,3 from 10", "take 1,2,3 from 16"],
    quiz: "move on take 1,2,3 from 15",
  },
  {
    title: "Two piles",
    paragraphs: [
      "In Nim you may take as many as you like, but all from one pile. With a single pile that is no game at all: take the lot.",
      "Two piles are a sum of two such games: on each turn you choose which of them to move in.",
      "Try equal piles, and let nimber start. Is there something that you can always do in reply? Once you have it, unequal piles are one move away.",
    ],
    positions: ["nim(4,4)", "nim(3,7)", "nim(9,12)"],
    quiz: "mixed on nim(8,8) level 2",
  },
  {
    title: "Zero positions",
    paragraphs: [
      "A position in which whoever starts must lose is called a zero position. Two equal piles are one. So is a table with nothing on it.",
      "Every move from a zero position spoils it. From any other position, some move makes a zero. So the whole art is to hand your opponent a zero, every time.",
      "Three piles are harder. Is 1, 2, 3 a zero position? Decide, and then choose who starts.",
    ],
    positions: ["nim(1,2,3)", "nim(2,3,5)", "nim(1,4,5)"],
    quiz: "winner",
  },
  {
    title: "Nimbers",
    paragraphs: [
      "Break each pile into different powers of two: 11 is 8 + 2 + 1. Equal powers cancel in pairs, just as equal piles do. What is left over is the nim sum.",
      "For 3, 5 and 11 that is (2 + 1) + (4 + 1) + (8 + 2 + 1). The 2s cancel, and so do two of the 1s. That leaves 8 + 4 + 1, the nimber `*13`.",
      "A position is zero exactly when nothing is left over. To win, change one pile so that everything pairs up. Press Why? to see the working.",
    ],
    positions: ["nim(3,5,11)", "nim(13,11,7)", "nim(3,5,8)"],
    quiz: "sums level 2",
  },
  {
    title: "Lasker's Nim",
    paragraphs: [
      "Now allow one more move: instead of taking, split a pile in two.",
      "Each pile still plays like some Nim pile. To find which, list the values of all that you can leave, and pick the first of 0, 1, 2, … that is missing. That is its Grundy value.",
      "From 3 you can leave 0, 1, 2, or 1 and 2 together, which are worth 3. So a pile of 3 is worth 4. Swap each pile for its value, and play Nim.",
    ],
    positions: ["lasker(1,2,3)", "lasker(3,4)", "lasker(2,5,7)"],
    quiz: "mex on lasker(8)",
  },
  {
    title: "Half a move",
    paragraphs: [
      "Now the players differ. Blue may take a blue chip, and Red a red one, along with every chip above it. Whoever cannot move loses.",
      "A lone blue chip is one spare move for Blue, worth 1. A lone red chip is worth −1. What about red on top of blue, which we write `BR`?",
      "Blue wins it alone, but loses it beside one red chip. Two of them beside one red chip make a zero position. So each is worth exactly half a move. What is `BRR` worth?",
    ],
    positions: ["BR + R as red", "BR + BR + R", "BRR + BRR + RB"],
    quiz: "value",
  },
  {
    title: "Fuzzy piles",
    paragraphs: [
      "Either player may take a white chip. With one white chip on the table, whoever starts wins.",
      "That is not good for Blue, not good for Red, and not zero. It is no number at all: we call it fuzzy, and write `*`. White piles are just Nim piles.",
      "Put colours on top of white, and you get advantages smaller than any fraction that can still decide a game. See whether you can win these.",
    ],
    positions: ["WB + W", "WB + WR + W", "WBB + WR + BR + RB"],
    quiz: "mixed on WBR + WRB + BW + RW level 3",
  },
];
