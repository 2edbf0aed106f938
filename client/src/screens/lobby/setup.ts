/** What the lobby's settings, its seats and its summary share. */
import type { GameCard, Setup } from "../../protocol";
import { useTable } from "../../room/table";

export const MODES = ["choice", "typed", "spoken"] as const;

/** Avalon Hill's cards have no options to pick from. */
export function modeIsHouseRule(game: GameCard, mode: Setup["mode"]): boolean {
  return game.id === "avalon" && mode === "choice";
}

export function useConfigure(): (changes: Setup) => Promise<boolean> {
  const { send } = useTable();
  return (changes) => send({ do: "configure", changes: { ...changes } });
}
