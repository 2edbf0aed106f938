import { KindMark } from "../../games/quizometer/cards";
import { bestOf, hyphenated, t, translated } from "../../i18n";
import { Icon } from "../../parts/Icon";
import { Seat } from "../../parts/Seat";
import { Shape } from "../../parts/Shape";
import type { Mark, Recap } from "../../protocol";
import { categoryName, seatName, useTable } from "../../room/table";

const LISTED = 50;

function CategoryMark({ category, label }: { category: number; label?: string }) {
  return useTable().game.deck === "trivia" ? (
    <Shape category={category} label={label} />
  ) : (
    <KindMark colour={category} label={label} />
  );
}

export function Highlights({ recap }: { recap: Recap }) {
  const table = useTable();
  return (
    <ul class="stack tight">
      {recap.highlights.map(({ kind, seat, count }) => (
        <li key={kind}>
          <Icon name="cup" /> {t(`highlight-${hyphenated(kind)}`, { name: seatName(table, seat), count })}
        </li>
      ))}
    </ul>
  );
}

export function Players({ recap }: { recap: Recap }) {
  const table = useTable();
  const own = table.you.people.map(({ seat }) => seat);
  const cell = (category: number | null, marks: Mark[]) => (
    <td>
      {category !== null && (
        <>
          <CategoryMark category={category} /> {categoryName(table, category)}{" "}
          <small>{`${marks[category].got}/${marks[category].of}`}</small>
        </>
      )}
    </td>
  );
  return (
    <table class="listing">
      <thead>
        <tr>
          <th scope="col">{t("recap-players")}</th>
          <th scope="col">{t("best")}</th>
          <th scope="col">{t("worst")}</th>
        </tr>
      </thead>
      <tbody>
        {recap.seats
          .filter(({ seat }, n) => n < LISTED || own.includes(seat))
          .map(({ seat, rank, score, best, worst, marks }) => (
            <tr key={seat}>
              <th scope="row">
                <Seat seat={seat} /> <small>{t("rank-and-score", { rank, score })}</small>
              </th>
              {cell(best, marks)}
              {cell(worst, marks)}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function QuestionList({ recap }: { recap: Recap }) {
  const table = useTable();
  return (
    <ol class="asked">
      {recap.questions.map(({ category, text, answer, fact, scorer }, number) => (
        <li key={String([number, category])}>
          <CategoryMark category={category} label={categoryName(table, category)} />
          <div lang={bestOf(text)}>
            <p>{translated(text)}</p>
            <strong>{translated(answer)}</strong> <small>{translated(fact)}</small>
          </div>
          {scorer !== null && <Seat seat={scorer} />}
        </li>
      ))}
    </ol>
  );
}
