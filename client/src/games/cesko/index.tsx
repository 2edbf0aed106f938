import { Control } from "../../forms/Control";
import { bestOf, t, translated } from "../../i18n";
import { Button } from "../../parts/Button";
import { CATEGORIES, Shape } from "../../parts/Shape";
import type { CeskoView } from "../../protocol";
import { categoryName, seatName, useMatch } from "../../room/table";
import { Along } from "../asking/Along";
import { Answering } from "../asking/Answering";
import { BoardScores, BoardStage } from "../asking/BoardStage";
import { Confirm, type Destination, PickCategory, PickSpace } from "../asking/choices";
import { describeAnswer, spoken } from "../asking/words";
import type { GameUi, Playing, Turn } from "../contract";
import { Board } from "./Board";
import { Emblem, pictures } from "./pictures";

const onTurn = (view: CeskoView) => view.players[view.turn ?? 0];
const complete = (view: CeskoView) => onTurn(view).tokens.length >= view.tokens_needed;

function Stage() {
  const { view } = useMatch<CeskoView>();
  return (
    <BoardStage note={onTurn(view).space === "map" ? t("final-question") : undefined}>
      <Board />
    </BoardStage>
  );
}

function Scores() {
  const table = useMatch<CeskoView>();
  const { players, tokens_needed } = table.view;
  return (
    <BoardScores>
      {(seat) => (
        <>
          <strong class="points">
            {Math.min(players[seat].tokens.length, tokens_needed)}
            <small>/{tokens_needed}</small>
          </strong>
          <span class="detail tokens">
            {CATEGORIES.map((category) => {
              const won = players[seat].tokens.includes(category);
              return (
                <Shape
                  key={category}
                  category={category}
                  hollow={!won}
                  label={won ? categoryName(table, category) : undefined}
                />
              );
            })}
          </span>
        </>
      )}
    </BoardScores>
  );
}

function prizeOf(view: CeskoView, category: number): string {
  const held = onTurn(view).tokens.includes(category);
  return t(held && !view.last_move ? "prize-again" : held || complete(view) ? "prize-none" : "prize-token");
}

function destination(table: Playing, id: string): Destination {
  const view = table.match.view as CeskoView;
  const category = table.game.board.find((each) => each.id === id)?.category;
  if (category != null) return { category, name: categoryName(table, category), remark: prizeOf(view, category) };
  const corner = Number(id.slice(1)) / 7;
  const [first, second] = [0, 1].map((depth) =>
    categoryName(table, table.game.board.find((each) => each.id === `s${2 * corner + depth}`)?.category ?? 0),
  );
  if (view.turn === null) return { name: t(`corner-${corner}`), remark: "" };
  return { name: t("corner"), remark: complete(view) ? t("corner-spoke", { first, second }) : t("corner-asks") };
}

function stakeOf(view: CeskoView, category: number): string {
  const { space, committed } = onTurn(view);
  return space === "map"
    ? t("stake-final")
    : committed
      ? t("stake-spoke")
      : t("stake-prize", { prize: prizeOf(view, category) });
}

function Controls({ turn }: { turn: Turn }) {
  const table = useMatch<CeskoView>();
  const { view } = table;
  const [prompt] = turn.prompts;
  const label = (space: string) => destination(table, space);
  if (view.question)
    return <Answering turn={turn} question={view.question} stake={stakeOf(view, view.question.category)} />;
  switch (prompt?.ask) {
    case undefined:
      return null;
    case "corner":
      return <PickSpace turn={turn} title={t("ask-corner")} stake={t("ask-corner-hint")} label={label} />;
    case "roll":
      return (
        <Confirm
          turn={turn}
          title={t("your-turn")}
          stake={t("tokens-left", { left: Math.max(0, view.tokens_needed - onTurn(view).tokens.length) })}
        />
      );
    case "move":
      return <PickSpace turn={turn} title={t("ask-move", { roll: view.roll ?? 0 })} stake="" label={label} />;
    case "category":
      return (
        <PickCategory turn={turn} title={t("ask-category")} stake="" remark={(category) => prizeOf(view, category)} />
      );
    case "spoke_or_roll":
      return (
        <Control ask={prompt.ask} title={t("ask-spoke-or-roll")} stake={label(onTurn(view).space).remark}>
          {["spoke", "roll"].map((way) => (
            <Button key={way} look={way === "spoke" ? "primary big" : ""} onClick={() => turn.reply(prompt, way)}>
              {t(`do-${way}`)}
            </Button>
          ))}
        </Control>
      );
    case "final_vote":
      return <FinalVote turn={turn} />;
    default:
      return <Confirm turn={turn} title={t("your-turn")} stake={t(`ask-${prompt.ask}-hint`)} />;
  }
}

function FinalVote({ turn }: { turn: Turn }) {
  const table = useMatch<CeskoView>();
  const [prompt] = turn.prompts;
  const card = turn.secrets?.game === "cesko" ? turn.secrets.final_card : [];
  return (
    <Control
      ask={prompt.ask}
      title={t("ask-final-vote", { name: seatName(table, table.view.turn ?? 0) })}
      stake={t("ask-final-vote-hint")}
    >
      {card.map((texts, category) => (
        <Button
          key={translated(texts)}
          look={`choice wordy tinted c${category}`}
          onClick={() => turn.reply(prompt, String(category))}
        >
          <Shape category={category} label={categoryName(table, category)} />
          <span lang={bestOf(texts)}>{translated(texts)}</span>
        </Button>
      ))}
      <Button look="quiet" onClick={() => turn.reply(prompt, null)}>
        {t("abstain")}
      </Button>
    </Control>
  );
}

export const cesko: GameUi = {
  Emblem,
  pictures,
  Stage,
  Scores,
  Controls,
  Along,
  spoken,
  cardName: () => t("this-question"),
  describe(table, ask, value, turn) {
    if (ask === "move" || ask === "corner") return destination(table, String(value)).name;
    if (ask === "spoke_or_roll") return t(`do-${value}`);
    const picks = (ask === "category" || ask === "final_vote") && value !== null;
    return picks ? categoryName(table, Number(value)) : describeAnswer(table, ask, value, turn);
  },
};
