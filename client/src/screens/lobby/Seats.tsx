import { useState } from "preact/hooks";
import { isolated, t } from "../../i18n";
import { Button } from "../../parts/Button";
import { Search } from "../../parts/fields";
import { Seat } from "../../parts/Seat";
import type { Chair, PersonView } from "../../protocol";
import { isHere, personOf, useTable } from "../../room/table";
import { SeatDialog } from "./SeatDialog";

const ROOMY = 6;
const LISTED = 60;

/** The ring of seats in order of play, then the quizmaster and the audience. */
export function Seats() {
  const table = useTable();
  const { roster, you, send } = table;
  const [picked, setPicked] = useState<{ chair?: number; person?: number }>();
  const [search, setSearch] = useState("");
  const wanted = (name: string) => name.toLowerCase().includes(search.toLowerCase());
  const teams = new Map<number, PersonView[]>();
  for (const person of roster.people) teams.set(person.chair ?? 0, [...(teams.get(person.chair ?? 0) ?? []), person]);
  const chairs = roster.chairs.filter(
    (chair) => !chair.gone && (wanted(chair.name) || teams.get(chair.id)?.some(({ name }) => wanted(name))),
  );
  const standing = (teams.get(0) ?? []).filter((person) => wanted(person.name));
  const roomy = chairs.length + standing.length <= ROOMY;
  const hidden = Math.max(0, chairs.length - LISTED) + Math.max(0, standing.length - LISTED);

  const row = (person?: PersonView, chair?: Chair) => {
    const mates = (chair ? teams.get(chair.id) : undefined)?.filter((each) => each !== person) ?? [];
    const mine = isHere(table, person?.id) || mates.some((mate) => isHere(table, mate.id));
    const name = isolated(chair?.name ?? person?.name ?? "");
    const open = () => setPicked({ chair: chair?.id, person: chair ? undefined : person?.id });
    const face = chair ? <Seat seat={roster.chairs.indexOf(chair)} full /> : <bdi>{person?.name}</bdi>;
    if (!roomy) {
      return (
        <li key={chair?.id ?? person?.id}>
          {you.host || mine ? (
            <Button look="small" onClick={open}>
              {face}
            </Button>
          ) : (
            face
          )}
        </li>
      );
    }
    return (
      <li key={chair?.id ?? person?.id} class={mine ? "mine" : ""}>
        <span class="who">
          {face}
          {mates.length > 0 && <small>{mates.map((mate) => isolated(mate.name)).join(", ")}</small>}
        </span>
        {!chair && <span class="tag">{t(`role-${person?.role ?? "player"}`)}</span>}
        {chair && chair.captain == null && <span class="tag">{t(`level-${chair.bot}`)}</span>}
        {person?.host && <span class="tag">{t("host")}</span>}
        {you.host && person && !person.host && (
          <Button
            look="small quiet"
            label={t("make-host-name", { name })}
            onClick={() => send({ do: "make_host", person: person.id })}
          >
            {t("make-host")}
          </Button>
        )}
        {(you.host || mine) && (
          <Button look="small quiet" icon="sliders" label={t("options-for", { name })} onClick={open} />
        )}
      </li>
    );
  };

  return (
    <>
      {(roster.people.length > LISTED || search) && (
        <Search label={t("search-names")} text={search} onEdit={setSearch} />
      )}

      <ul class={roomy ? "seats" : "seats crowd"} tabIndex={roomy ? undefined : 0}>
        {chairs.slice(0, LISTED).map((chair) => row(personOf(table, chair.captain ?? -1), chair))}
        {standing.slice(0, LISTED).map((person) => row(person))}
        {hidden > 0 && <li class="tag">+{hidden}</li>}
        {!roster.chairs.length && !standing.length && <li class="hint empty">{t("nobody-yet")}</li>}
      </ul>
      {picked && <SeatDialog {...picked} onClose={() => setPicked(undefined)} />}
    </>
  );
}
