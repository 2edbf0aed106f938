import { api } from "../api";
import { language } from "../i18n";
import { go } from "../navigation";
import { complain } from "../parts/Toast";
import type { NewRoom } from "../protocol";
import type { Command } from "./link";

const firstCommands = new Map<string, Command[]>();

/** Goes to a new room, whose page gives the `first` commands as soon as it opens. */
export async function openRoom(wish: NewRoom, first: Command[] = []): Promise<void> {
  try {
    const { code } = await api<{ code: string }>("rooms", "POST", { language, ...wish });
    firstCommands.set(code, first);
    go(code);
  } catch (error) {
    complain(error);
  }
}

export function takeFirstCommands(code: string): Command[] {
  const commands = firstCommands.get(code) ?? [];
  firstCommands.delete(code);
  return commands;
}
