package playerlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/roster"
)

// Role is what a column holds: a detail of a person, or one of the constants below.
type Role string

// The roles besides those of roster.Fields.
const (
	Ignored  Role = "ignored"
	FullName Role = "full_name"
	// FullNameLastFirst is a whole name that begins with the last name and has no comma.
	FullNameLastFirst Role = "full_name_last_first"
	// Force is the list of the units that the player brings.
	Force Role = "force"
)

const (
	firstName = Role(roster.FirstName)
	lastName  = Role(roster.LastName)
	nickname  = Role(roster.Nickname)
	club      = Role(roster.Club)
	city      = Role(roster.City)
	email     = Role(roster.Email)
	t3Number  = Role(roster.T3Number)
	faction   = Role(roster.Faction)
)

// PossibleRoles lists what a column can be used as.
func (o Options) PossibleRoles() []Role {
	roles := []Role{Ignored, firstName, lastName, FullName, FullNameLastFirst, nickname, club, city, email, t3Number, faction}
	if o.Forces {
		return append(roles, Force)
	}
	return roles
}

// Message names the role.
func (r Role) Message() message.Message {
	if slices.Contains(roster.Fields(), roster.Field(r)) {
		return roster.Field(r).Message()
	}
	return message.New("playerlist.role." + string(r))
}

// vocabulary holds the words that name each role, the surest first. The roles
// are in the order in which they claim a word, so that "first name" is not a "name".
var vocabulary = []struct {
	role  Role
	words []string
}{
	{FullNameLastFirst, phrases("nachname vorname, nachname und vorname, name vorname, name und vorname, last name first name, surname first name")},
	{FullName, phrases("vor und nachname, vor und nachnamen, vor und zuname, vor nachname, vorname nachname, vorname und nachname, vorname name, " +
		"first and last name, first name last name, first name and last name, first last name, full name, fullname")},
	{firstName, phrases("vorname, vornamen, first name, firstname, first names, given name, givenname, forename, fname, first, prenom, voornaam, imie")},
	{lastName, phrases("nachname, nachnamen, familienname, zuname, last name, lastname, surname, family name, familyname, lname, last, nom, achternaam, nazwisko")},
	{nickname, phrases("spitzname, spitznamen, nickname, nick name, nick, rufzeichen, callsign, call sign, alias, pseudonym, kampfname, rufname, forenname, handle")},
	{email, phrases("e mail, email, mail, emailadresse, mailadresse, nutzername, username")},
	{t3Number, phrases("t3 nummer, t3 nr, t3 number, t3 id, t3id, t3")},
	{club, phrases("verein, vereinsname, vereins, club, clubname, klub, chapter, team, teamname, spielgruppe, spielergruppe, mannschaft")},
	{city, phrases("ort, wohnort, stadt, city, town, heimatort, heimatstadt, hometown, herkunft, location")},
	{faction, phrases("fraktion, faction, armee, army")},
	{FullName, phrases("name, namen, names, spielername, teilnehmername, playername, spieler, spielerin, teilnehmer, teilnehmerin, teilnehmende, " +
		"player, players, participant, participants, attendee, attendees, heißt du, heißen sie")},
}

// unrelatedWords holds words that make a heading no detail of the player, whatever else it says.
var unrelatedWords = phrases("einverstanden, einwilligung, zustimmung, stimme, datenschutz, agree, consent, privacy, " +
	"notfall, notfallkontakt, emergency, gegner, opponent, venue, event city, event location")

// notAPerson holds words beside which "name" or "player" heads no person's name.
var notAPerson = phrases("nr, no, nummer, number, id, anzahl, count, turnier, event, tournament, datei, file, mech, unit, einheit, " +
	"ticket, order, product, produkt, item, artikel, veranstaltung, status, type, typ, company, firma")

// ambiguous holds words that are a heading on their own, but within a text mostly something else.
var ambiguous = phrases("first, last, nom, nick, handle, location")

func phrases(list string) []string {
	var folded []string
	for phrase := range strings.SplitSeq(list, ",") {
		folded = append(folded, " "+roster.Fold(phrase)+" ")
	}
	return folded
}

func mentions(heading string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(heading, word) })
}

// guess is the role that a heading suggests. Of two for one role, the lower penalty wins.
type guess struct {
	role    Role
	penalty int
	party   party
}

// party is whose detail a heading says that it is. The lower one is more surely the player.
type party int

const (
	attendee party = iota - 1
	anybody
	buyer
)

var (
	attendeeWords = phrases("attendee s, attendee, ticket holder, ticketinhaber, on ticket, on the ticket, auf dem ticket, participant s, participant, " +
		"des teilnehmers, teilnehmer in, teilnehmer, guest, gast")
	buyerWords = phrases("buyer s, buyer, purchaser, customer, booker, billing, invoice address, invoice, payer, parent, guardian, des käufers, käufer, " +
		"des bestellers, besteller, kunde, rechnungsadresse, rechnung, rechnungsempfänger, kontoinhaber, erziehungsberechtigter")
	// renumbered is how a form heads a question whose name it has used itself: "Name2".
	renumbered = regexp.MustCompile(`(name|mail)\d $`)
)

// cutParty takes a word such as "buyer" out of a heading that says more than that.
func cutParty(heading string) (string, party) {
	for i, word := range slices.Concat(buyerWords, attendeeWords) {
		if rest := strings.Replace(heading, word, " ", 1); rest != heading && rest != " " {
			if i < len(buyerWords) {
				return rest, buyer
			}
			return rest, attendee
		}
	}
	return heading, anybody
}

// sentencePenalty is the least penalty of a word that was found within a longer text.
const sentencePenalty = 100

// readHeading understands a bare heading, and a whole question from a form.
func readHeading(cell string) guess {
	const longest = 400
	if len(cell) > longest || strings.Contains(cell, "@") {
		return guess{role: Ignored}
	}
	// What follows the question itself is an explanation, and may mention anything.
	if end := strings.IndexAny(cell, "?("); end > 0 {
		if question := readHeading(cell[:end]); question.role != Ignored {
			_, said := cutParty(" " + roster.Fold(cell) + " ") // as in "Name (buyer)"
			return guess{question.role, question.penalty + 1, cmp.Or(question.party, said)}
		}
	}
	heading := renumbered.ReplaceAllString(" "+roster.Fold(cell)+" ", "$1 ")
	if rest, party := cutParty(heading); party != anybody {
		if g := lookUp(rest); g.role != Ignored {
			return guess{g.role, g.penalty, party}
		}
	}
	return lookUp(heading)
}

// lookUp finds a folded heading in the vocabulary.
func lookUp(heading string) guess {
	var found []guess
	rest := heading
	for _, entry := range vocabulary {
		if exact := slices.Index(entry.words, heading); exact >= 0 {
			return guess{role: entry.role, penalty: 2 * exact}
		}
		for _, word := range entry.words {
			if strings.Contains(rest, word) && !slices.Contains(ambiguous, word) {
				rest = strings.ReplaceAll(rest, word, " ")
				found = append(found, guess{role: entry.role, penalty: sentencePenalty + len(heading)})
			}
		}
	}
	found = slices.Compact(found)
	if len(found) == 0 || len(found) > 2 || mentions(heading, unrelatedWords) ||
		found[0].role == FullName && mentions(heading, notAPerson) {
		return guess{role: Ignored}
	}
	return found[0]
}

func hasNameColumn(roles []Role) bool {
	return slices.ContainsFunc(roles, func(r Role) bool {
		return r == firstName || r == lastName || r == nickname || r == FullName || r == FullNameLastFirst
	})
}

// countHeadings rates a row as the headings of a player list. A bare heading
// counts for more, so that it beats a title such as "Players of the summer cup".
func countHeadings(cells []string) int {
	roles, _ := rolesOf(cells, nil)
	if !hasNameColumn(roles) || slices.ContainsFunc(cells, isBareAddress) {
		return 0
	}
	count, sure := 0, false
	for i, role := range roles {
		if role == Ignored {
			continue
		}
		// On its own, "Nick" or "Last" is more likely somebody's name.
		sure = sure || count > 0 || !slices.Contains(ambiguous, " "+roster.Fold(cells[i])+" ")
		if count += 2; readHeading(cells[i]).penalty < sentencePenalty {
			count++
		}
	}
	if !sure {
		return 0
	}
	if len(cells) > 1 {
		count++
	}
	return count
}
