import { useEffect, useState } from "preact/hooks";
import { api } from "../../api";
import { complain } from "../../parts/Toast";
import type { Summary } from "../../protocol";
import { useTable } from "../../room/table";

/** The packs that have cards for the chosen game. */
export function usePacks(): Summary[] {
  const { roster, game } = useTable();
  const [library, setLibrary] = useState<Summary[]>([]);
  useEffect(() => {
    api<Summary[]>(`rooms/${roster.code}/packs`).then(setLibrary, complain);
  }, [roster.code]);
  return library.filter((pack) => pack[game.deck] > 0);
}
