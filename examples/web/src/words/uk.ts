import type { Suit } from "sto";
import type { Who, Words } from "./en.js";

const RANKS =
  "туз двійка трійка четвірка п’ятірка шістка сімка вісімка дев’ятка десятка валет дама король";
const SUITS: Record<Suit, string> = {
  clubs: "треф",
  diamonds: "бубон",
  hearts: "черв",
  spades: "пік",
};

const plurals = new Intl.PluralRules("uk");

function count(n: number, one: string, few: string, many: string): string {
  const form = plurals.select(n);
  return `${n} ${form === "one" ? one : form === "few" ? few : many}`;
}

// Sentences are in the present tense, which has no gender, and name cards in the nominative.
const does = ({ name, you }: Who, second: string, third: string): string =>
  `${name} ${you ? second : third}`;
const rank = (n: number): string => RANKS.split(" ")[n - 1];
const cards = (n: number): string => count(n, "карта", "карти", "карт");
const lives = (n: number): string => count(n, "життя", "життя", "життів");
const points = (n: number): string => count(n, "штрафне очко", "штрафні очки", "штрафних очок");
const rounds = (n: number): string => count(n, "тур", "тури", "турів");

export const uk: Words = {
  code: "uk",
  language: "Українська",
  names: (
    "Ви Лис Ведмідь Сова Вовк Заєць Рись Лелека Кабан Видра Олень Дрізд Борсук Лось Чапля Їжак " +
    "Кріт Крук Зубр Миша Кролик Цап Кіт Голуб Куниця Орел Білка Качка Іволга Сойка Хом’як Сокіл"
  ).split(" "),
  presets: {
    sto32: "Сто на 32 карти",
    sto52: "Сто на 52 карти",
    "one-hundred": "Сотня",
    "ninety-eight": "Дев’яносто вісім",
    "ninety-nine": "Дев’яносто дев’ять",
  },
  rankLetters: { 1: "Т", 11: "В", 12: "Д", 13: "К" },
  rank,
  card: (card) => `${rank(card.rank)} ${SUITS[card.suit]}`,
  cards,
  lives,
  points,
  rounds,

  newGame: "Нова гра",
  rules: "Правила",
  hint: "Підказка",
  undo: "Назад",
  fast: "Швидко",
  close: "Закрити",
  cancel: "Скасувати",
  start: "Роздати",
  play: "Походити",
  nextRound: "Наступний тур",
  playAgain: "Зіграти ще",
  skipToEnd: "До результату",

  game: "Гра",
  players: "Гравців",
  bots: "Суперники",
  levels: { easy: "Слабкі", medium: "Середні", hard: "Сильні" },
  houseRules: "Домашні правила",
  upTo: (limit) => `до ${limit}`,

  table: "Стіл",
  yourHand: "Ваші карти",
  scores: "Рахунок",
  lastMoves: "Останні ходи",
  place: "Місце",
  player: "Гравець",
  livesTitle: "Життя",
  penaltyTitle: "Штраф",
  total: "Сума",
  bust: "перебір",
  dealer: "здавач",
  out: "поза грою",
  onTurn: "ходить",
  or: "або",
  clockwise: "за стрілкою",
  counterClockwise: "проти стрілки",
  outOf: (limit) => `${limit >= 100 && limit < 200 ? "зі" : "з"} ${limit}`,
  round: (n, of) => (of > 0 ? `тур ${n} з ${of}` : `тур ${n}`),
  stock: (n) => `Колода: ${cards(n)}`,
  pile: (top) => `На столі: ${top ?? "порожньо"}`,
  makes: (totals) => `буде ${totals}`,
  risk: (percent) => `ризик ${percent}`,

  yourTurn: "Ваш хід",
  noSafeCard: "Ваш хід, і кожна карта дає перебір",
  turnOf: (name) => `Ходить ${name}…`,
  chooseTotal: "Оберіть нову суму",
  roundOver: "Тур закінчено.",
  undone: "Ваш хід скасовано.",
  advice: (card, total, scoring) =>
    `Порада: ${card}, сума ${total}. Відсотки — ваш ризик ` +
    (scoring === "lives" ? "перебрати раніше за інших." : "програти."),
  damagedGame: "Збережену гру не вдалося прочитати, тому почато нову.",
  cannotSave: "Браузер не дає зберегти гру, тож після перезавантаження сторінки вона зникне.",

  verdict: {
    won: "Ви перемогли!",
    shared: "Ви серед переможців!",
    lost: "Цього разу ви програли",
    placed: (place) => `Ви не програли: місце ${place}`,
  },

  event: {
    deals: (who, round) => `Тур ${round}. ${does(who, "здаєте", "здає")}.`,
    plays: (who, card, total) => `${does(who, "ходите", "ходить")}: ${card}, сума ${total}.`,
    youDraw: (card) => `Ваша нова карта — ${card}.`,
    reversed: "Напрямок гри змінюється.",
    reshuffled: "Зіграні карти перетасовано в нову колоду.",
    skipped: (who) => `${does(who, "пропускаєте", "пропускає")} хід.`,
    busts: (who, total) => `Перебір! ${does(who, "набираєте", "набирає")} ${total}.`,
    penalty: (n) => `Це ${points(n)}.`,
    lifeLost: (left) => `Лишилося ${lives(left)}.`,
    out: (who) => `${does(who, "вибуваєте", "вибуває")}.`,
  },

  effect: {
    ownNumber: "додає свій номінал",
    keep: "не змінює суми",
    reverse: "змінює напрямок гри",
    skip: "наступний гравець пропускає хід",
    add: (n) => `додає ${n}`,
    subtract: (n) => `віднімає ${n}`,
    either: (one, other) => `${one} або ${other}`,
    multiply: (n) => (n === 2 ? "подвоює суму" : `множить суму на ${n}`),
    set: (n) => `встановлює суму ${n}`,
    setAny: (low, high) => `встановлює будь-яку суму від ${low} до ${high}`,
  },

  help: {
    goal: (limit) =>
      `Гравці по черзі кладуть по одній карті, і кожна карта змінює спільну суму. У кого вийде ` +
      `понад ${limit}, у того перебір. Рівно ${limit} — ще не перебір.`,
    wholeDeck: "Роздають усю колоду.",
    hand: (n) => `На руках ${cards(n)}; після ходу ви добираєте одну з колоди.`,
    penalty: (n) =>
      `Усе, що понад межу, стає штрафними очками. Грають ${rounds(n)}; ` +
      `програє той, у кого штрафних очок найбільше.`,
    lives: (n) =>
      n === 1
        ? "Хто перебрав, той вибуває."
        : `У вас ${lives(n)}, і перебір забирає одне. Хто втратив усі, той вибуває.`,
    afterBust: {
      redeal: "Перемагає той, хто лишиться останнім.",
      continue: "Тур триває далі, а перемагає той, хто лишиться останнім.",
      end: "Перший, хто вибув, програє, і на цьому гра закінчується.",
    },
  },
  keys: "Клавіші: ← → вибір карти, Enter — хід, H — підказка, U — назад, N — нова гра, R — правила.",
};
