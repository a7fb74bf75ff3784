// This module guesses a column's role from its heading. The organiser can correct the guess.

export type Heading = keyof typeof WORDS;

// A spreadsheet need not be in the page's language, so these words are not among the texts.
const WORDS = {
  race: "races?|cors[ae]|gar[ae]",
  horse: "horses?|runners?|cavall[oi]",
  team: "teams?|tables?|groups?|class(es)?|squadr[ae]|tavol[oi]|grupp[oi]|class[ei]",
  guest: "guests?|attendees?|players?|people|ospit[ei]|invitat[oi]|partecipant[ei]|giocator[ei]",
  owner: "owners?|owned by|proprietari[oa]?|scuderi[ae]",
  sponsor: "sponsors?|sponsored by|offert[ao] da|sponsorizzat[ao] da",
  surname: "surnames?|last name|family name|cognom[ei]",
  name: "(first |full )?names?|titles?|nom[ei]|titol[oi]|nominativ[oi]|nome e cognome",
  other: "#|n[or]?|num(ber|ero)?|time|start|date|notes?|ora(rio)?|data|e ?mail|phone|telefono",
};
const DETAIL = `${WORDS.owner}|${WORDS.sponsor}`;
const LIST = [WORDS.race, WORDS.horse, WORDS.team, WORDS.guest].join("|");
const OF = "(of|of the|del|della|dei|delle|degli|dell) ";

const PATTERNS = Object.entries(WORDS).map(([heading, words]): [Heading, RegExp] => {
  // "Race sponsor" and "Sponsor della corsa" are sponsors, and "Race no" is a number.
  const of = DETAIL.includes(words) || heading === "other" ? `|${LIST}` : "";
  const before = `((nom[ei]|names?|titolo|elenco|lista|list${of})( s)? (${OF})?)?`;
  const after = `( s)?( (${OF})?(names?|titles?|list${of}))?`;
  return [heading as Heading, new RegExp(`^${before}(${words})${after}$`)];
});

export function headingOf(cell: string): Heading | undefined {
  const words = cell.toLowerCase().replace(/\(.*\)/, "").replace(/[\s_.:*'’°º-]+/g, " ").trim();
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}
