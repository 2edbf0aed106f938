import { Options } from "../../forms/Options";
import { TextAnswer } from "../../forms/TextAnswer";
import { bestOf, translated } from "../../i18n";
import type { CardTag } from "../../protocol";
import { useDraft } from "../../room/drafts";
import { useMatch } from "../../room/table";
import type { Value } from "../contract";
import type { BoardView } from "./view";

/** An onlooker's guess at the open question. */
export function Along({ card, guess }: { card: CardTag; guess(value: Value): unknown }) {
  const options = useMatch<BoardView>().view.question?.options;
  const [text, setText] = useDraft(`along ${card.tag}`, "");
  if (card.form.form !== "choice" || !options)
    return <TextAnswer optional text={text} longest={200} onEdit={setText} onSubmit={guess} />;
  return <Options options={translated(options)} language={bestOf(options)} open={card.form.options} onPick={guess} />;
}
