// Package locale puts messages into German or English.
package locale

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/BurntSushi/toml"
	system "github.com/jeandeaual/go-locale"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	numbers "golang.org/x/text/message"

	"boutdesk/assets"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Language is a language's two-letter code, and its folder in assets/translations.
type Language string

// The languages that Boutdesk speaks.
const (
	English Language = "en"
	German  Language = "de"
)

// Languages lists every language, the fallback first.
func Languages() []Language { return []Language{English, German} }

// Parse finds the language of a tag such as "de", "de-AT" or "de_DE.UTF-8".
// For one that Boutdesk does not speak it returns English and false.
func Parse(tag string) (Language, bool) {
	code := strings.ToLower(tag)
	if end := strings.IndexAny(code, "-_.@"); end >= 0 {
		code = code[:end]
	}
	if l := Language(code); slices.Contains(Languages(), l) {
		return l, true
	}
	return English, false
}

// Strict makes a missing translation or placeholder value panic, instead of
// showing the key. Package localetest sets it before any test runs.
var Strict bool

// Locale speaks one language. It is safe for concurrent use.
type Locale struct {
	language  Language
	localizer *i18n.Localizer
	numbers   *numbers.Printer
}

// Only the language in use is parsed, which keeps the start quick.
var locales = func() map[Language]func() *Locale {
	all := map[Language]func() *Locale{}
	for _, l := range Languages() {
		all[l] = sync.OnceValue(func() *Locale { return load(l) })
	}
	return all
}()

// For returns the locale of a language, or the English one for an unknown language.
func For(l Language) *Locale {
	known, _ := Parse(string(l))
	return locales[known]()
}

// load panics on a faulty file: the files are built in, and the tests read them all.
func load(l Language) *Locale {
	tag := language.Make(string(l))
	bundle := i18n.NewBundle(tag)
	for _, name := range files(l) {
		data, _ := fs.ReadFile(assets.Translations, name)
		file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		for _, m := range file.Messages {
			m.One = cmp.Or(m.One, m.Other) // a text without plural forms serves every count
		}
		bundle.MustAddMessages(tag, file.Messages...)
	}
	return &Locale{l, i18n.NewLocalizer(bundle, string(l)), numbers.NewPrinter(tag)}
}

func files(l Language) []string {
	names, _ := fs.Glob(assets.Translations, "translations/"+string(l)+"/*.toml")
	return names
}

// Language tells which language l speaks.
func (l *Locale) Language() Language { return l.language }

// T translates a key; the pairs are those of message.New.
func (l *Locale) T(key string, pairs ...any) string { return l.Say(message.New(key, pairs...)) }

// Error puts any error into words for the user.
func (l *Locale) Error(err error) string { return l.Say(message.Of(err)) }

// Say translates a message, or a value that has one.
func (l *Locale) Say(source message.Source) string {
	m := source.Message()
	if m.IsZero() {
		return ""
	}
	if m.Key == message.OwnText {
		own, _ := xslices.Find(m.Args, func(arg message.Arg) bool { return arg.Name == string(l.language) })
		return own.Text
	}
	config := i18n.LocalizeConfig{MessageID: m.Key, TemplateParser: &template.TextParser{Option: "missingkey=error"}}
	values := make(map[string]string, len(m.Args))
	for _, arg := range m.Args {
		values[arg.Name] = l.value(arg)
		if arg.Name == "Count" && arg.Number != nil {
			config.PluralCount = *arg.Number
		}
	}
	config.TemplateData = values
	text, err := l.localizer.Localize(&config)
	if err != nil {
		if Strict {
			panic(fmt.Sprintf("no complete %s translation for: %v", l.language, m))
		}
		return m.Error()
	}
	return text
}

func (l *Locale) value(arg message.Arg) string {
	if arg.Number != nil {
		return l.Number(*arg.Number)
	}
	if len(arg.Messages) == 0 {
		return arg.Text
	}
	parts := xslices.Map(arg.Messages, func(inner message.Message) string { return l.Say(inner) })
	return strings.Join(parts, ", ")
}

// Number writes 6003 as "6,003" or "6.003".
func (l *Locale) Number(n int) string { return l.numbers.Sprintf("%d", n) }

// Decimal writes a fraction with the given number of places.
func (l *Locale) Decimal(x float64, places int) string { return l.numbers.Sprintf("%.*f", places, x) }

// Date writes a day as "14 Mar 2026" or "14.03.2026", and the zero time as nothing.
func (l *Locale) Date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(l.T("format.date"))
}

// Dates writes the days from first to last, or only the first if last is the zero time.
func (l *Locale) Dates(first, last time.Time) string {
	if last.IsZero() {
		return l.Date(first)
	}
	return l.Date(first) + " – " + l.Date(last)
}

// Text translates a message into every language, for a text that the organiser can then edit.
func Text(m message.Message) message.Text {
	return message.Text{EN: For(English).Say(m), DE: For(German).Say(m)}
}

// System returns the first of the user's preferred languages that Boutdesk speaks, or English.
func System() Language {
	tags, _ := system.GetLocales()
	for _, tag := range tags {
		if l, ok := Parse(tag); ok {
			return l
		}
	}
	return English
}
