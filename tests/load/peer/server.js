/** Crazy Cards on boardgame.io, with the same rules and secrets: `node server.js PORT DECK [FOLDER]`. */
const { readFileSync } = require("node:fs");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const [port, deckFile, folder] = process.argv.slice(2);
const deck = JSON.parse(readFileSync(deckFile, "utf8"));
const [SEATS, ROUNDS, HAND, SPARE_QUESTIONS] = [6, 5, 5, 5];

function deal(random) {
  const [question, ...questions] = random.Shuffle(deck.questions).slice(0, ROUNDS + SPARE_QUESTIONS);
  const pile = random.Shuffle(deck.answers).slice(0, SEATS * (HAND + ROUNDS));
  const players = Array.from({ length: SEATS }, (_, seat) => ({
    name: `Spieler ${seat + 1}`,
    points: 0,
    hand: pile.splice(0, HAND),
  }));
  const empty = { table: [], revealed: [], discards: [], verdict: null };
  return { players, pile, question, questions, round: 1, judge: 0, step: "answering", ...empty };
}

const moves = {
  play({ G, playerID, random }, card) {
    const seat = Number(playerID);
    if (G.step !== "answering" || seat === G.judge || G.table.some(({ author }) => author === seat)) {
      return INVALID_MOVE;
    }
    G.table.push({ author: seat, text: G.players[seat].hand.splice(card, 1)[0] });
    if (G.table.length === SEATS - 1) Object.assign(G, { step: "judging", table: random.Shuffle(G.table) });
  },
  reveal({ G, playerID }, answer) {
    if (G.step !== "judging" || Number(playerID) !== G.judge) return INVALID_MOVE;
    G.revealed.push(answer);
  },
  choose({ G, playerID }, answer) {
    if (Number(playerID) !== G.judge || G.revealed.length < SEATS - 1) return INVALID_MOVE;
    Object.assign(G, { step: "result", verdict: G.table[answer] });
    G.players[G.verdict.author].points += 1;
  },
  next_round({ G }) {
    if (G.step !== "result") return INVALID_MOVE;
    G.discards.push(...G.table.map(({ text }) => text));
    for (const { hand } of G.players) hand.push(...G.pile.splice(0, HAND - hand.length));
    Object.assign(G, { round: G.round + 1, judge: G.judge + 1, question: G.questions.shift() });
    Object.assign(G, { step: "answering", table: [], revealed: [], verdict: null });
  },
  start: ({ G, random }) => (G.step === "result" && G.round === ROUNDS ? deal(random) : INVALID_MOVE),
};

function playerView({ G, playerID }) {
  const { round, judge, step, question, verdict } = G;
  const players = G.players.map(({ name, points }, seat) => ({
    name,
    points,
    hasAnswered: G.table.some(({ author }) => author === seat),
  }));
  const table = G.table.map(({ text }, position) => (G.revealed.includes(position) ? text : null));
  return { round, judge, step, question, verdict, players, table, hand: G.players[playerID]?.hand };
}

const game = {
  name: "cards",
  setup: ({ random }) => deal(random),
  moves,
  playerView,
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
};
const db = folder ? new FlatFile({ dir: folder }) : undefined;
const { app, db: store } = Server({ games: [game], db, origins: [Origins.LOCALHOST] });
// `run` would listen on every interface.
Promise.resolve(store.connect()).then(() => app.listen(Number(port), "127.0.0.1"));
