import { t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { useTableClub } from "../club/context.tsx";

const LEADERS_SHOWN = 3;

/** Shows a club's leaders in the present season, and this phone's owner if they are further down. */
export function Season() {
  const club = useTableClub().data?.club;
  if (!club?.founded) return null;
  const { number: n, evenings, table } = club.season;
  const rows = table.flatMap((row, at) => {
    const person = club.people.find(({ id }) => id === row.profile);
    return person && (at < LEADERS_SHOWN || person.mine) ? [{ ...row, ...person }] : [];
  });
  return (
    <div class="season-so-far">
      <p>
        <strong>{club.name}</strong>
        <small>
          {t(evenings ? "lobby.season" : "lobby.season_opens", { season: n, n: evenings })}
        </small>
      </p>
      <ol>
        {rows.map(({ id, name, face, place, points }) => (
          <li key={id}>
            <Face face={face} />
            <span>
              <strong class="clipped">{place}. {name}</strong>
              <small>{t("lobby.points", { n: points })}</small>
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
