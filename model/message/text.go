package message

import (
	"cmp"
	"encoding/json"
	"strings"
	"unicode/utf8"
)

// OwnText is the key of a message made from a Text. Its arguments are named after their languages.
const OwnText = "own-text"

// Text is an organiser's own words. If only one language is given, it serves for both.
type Text struct {
	EN string `json:"en,omitempty"`
	DE string `json:"de,omitempty"`
}

// Message lets the reader's language choose.
func (t Text) Message() Message {
	if t.IsZero() {
		return Message{}
	}
	return Message{Key: OwnText}.With("en", cmp.Or(t.EN, t.DE), "de", cmp.Or(t.DE, t.EN))
}

// IsZero reports whether there are no words.
func (t Text) IsZero() bool { return t == Text{} }

// Len is the number of letters in the longer language.
func (t Text) Len() int { return max(utf8.RuneCountInString(t.EN), utf8.RuneCountInString(t.DE)) }

// UnmarshalTOML reads one string, or a table with en and de.
func (t *Text) UnmarshalTOML(value any) error {
	if words, ok := value.(string); ok {
		*t = Text{EN: strings.TrimSpace(words)}
		return nil
	}
	table, ok := value.(map[string]any)
	if *t = (Text{}); !ok {
		return New("packfile.wants.text")
	}
	for language, value := range table {
		target := map[string]*string{"en": &t.EN, "de": &t.DE}[language]
		words, isString := value.(string)
		if target == nil || !isString {
			return New("packfile.wants.text")
		}
		*target = strings.TrimSpace(words)
	}
	return nil
}

// MarshalTOML writes what UnmarshalTOML reads. A JSON string is also a TOML string.
func (t Text) MarshalTOML() ([]byte, error) {
	quoted := func(words string) string {
		var text strings.Builder
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(words) // a string always encodes
		return strings.ReplaceAll(strings.TrimSpace(text.String()), "\x7f", `\u007f`)
	}
	if t.EN == "" || t.DE == "" {
		return []byte(quoted(t.EN + t.DE)), nil
	}
	return []byte("{ en = " + quoted(t.EN) + ", de = " + quoted(t.DE) + " }"), nil
}
