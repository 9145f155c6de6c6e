package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"boutdesk/model/message"
)

// MaxFieldLength is the most letters that one detail of a person may have.
const MaxFieldLength = 500

// Field is one of the details of a Person.
type Field string

// The details of a person.
const (
	FirstName Field = "first_name"
	LastName  Field = "last_name"
	Nickname  Field = "nickname"
	Club      Field = "club"
	City      Field = "city"
	Email     Field = "email"
	T3Number  Field = "t3_number"
	Faction   Field = "faction"
)

// Fields lists every detail of a person.
func Fields() []Field {
	return []Field{FirstName, LastName, Nickname, Club, City, Email, T3Number, Faction}
}

// Message names the field.
func (f Field) Message() message.Message { return message.New("roster.field." + string(f)) }

// Get returns one detail.
func (p Person) Get(f Field) string { return *p.field(f) }

// With returns the person with one detail changed.
func (p Person) With(f Field, value string) Person {
	*p.field(f) = value
	return p
}

func (p *Person) field(f Field) *string {
	switch f {
	case FirstName:
		return &p.FirstName
	case LastName:
		return &p.LastName
	case Nickname:
		return &p.Nickname
	case Club:
		return &p.Club
	case City:
		return &p.City
	case Email:
		return &p.Email
	case T3Number:
		return &p.T3Number
	case Faction:
		return &p.Faction
	}
	return new(string)
}

// Clean returns the person with every detail passed through CleanText.
func (p Person) Clean() Person {
	for _, f := range Fields() {
		p = p.With(f, CleanText(p.Get(f)))
	}
	return p
}

// Validate refuses a person who has no name at all, or an overlong detail.
func (p Person) Validate() error {
	if p.Clean().Name() == "" {
		return message.New("roster.no_name")
	}
	for _, f := range Fields() {
		if n := utf8.RuneCountInString(p.Get(f)); n > MaxFieldLength {
			return message.New("roster.too_long", "Field", f, "Length", n, "Max", MaxFieldLength)
		}
	}
	return nil
}

// CleanText makes text one line of valid, composed Unicode with single spaces,
// and without control characters or the invisible marks that copying drags along.
func CleanText(text string) string {
	const zeroWidthJoiner = '\u200d' // holds emoji together
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r) && r != zeroWidthJoiner:
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// LostLetters returns the first word of a name, club or city in which a
// spreadsheet seems to have replaced a letter that its encoding lacked.
func (p Person) LostLetters() (word string, found bool) {
	for _, f := range []Field{FirstName, LastName, Nickname, Club, City} {
		for word := range strings.FieldsSeq(p.Get(f)) {
			suspects, inner := lostMarks, word
			if f == Nickname || f == Club {
				// These may well hold an underscore, or end in a question mark.
				suspects, inner = "?\ufffd", strings.TrimRight(word, "?")
			}
			if strings.ContainsAny(inner, suspects) {
				return word, true
			}
		}
	}
	return "", false
}

// noClub holds, folded and without spaces, what people write for having no club.
var noClub = []string{
	"kein", "keine", "keiner", "keinen", "keinem", "keinverein", "ohne", "ohneverein", "vereinslos", "nein",
	"none", "no", "noclub", "na", "ka",
}

// ClubKey is the same for all members of a club, however they spelt it and
// with or without "e. V.". It is empty for somebody without a club.
func (p Person) ClubKey() string {
	club := Fold(p.Club)
	club = strings.TrimSuffix(strings.TrimSuffix(club, " e v"), " ev")
	club = strings.ReplaceAll(club, " ", "")
	if slices.Contains(noClub, club) {
		return ""
	}
	return club
}
