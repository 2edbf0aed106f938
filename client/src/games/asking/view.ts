import type { AvalonView, CeskoView, QuestionSecrets } from "../../protocol";
import type { Turn } from "../contract";

export type BoardView = AvalonView | CeskoView;

export function secretsOf(turn?: Turn): QuestionSecrets | undefined {
  return turn?.secrets && "question" in turn.secrets ? (turn.secrets.question ?? undefined) : undefined;
}
