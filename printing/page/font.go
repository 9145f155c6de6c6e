package page

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"boutdesk/assets"
)

// face measures letters without a PDF, so that pages can be counted before they are drawn.
type face struct {
	font *sfnt.Font
	// latin holds the widths of the letters that nearly all text is made of.
	latin [0x180]float64
}

var (
	regularFace = sync.OnceValue(func() *face { return loadFace(assets.FontRegular) })
	boldFace    = sync.OnceValue(func() *face { return loadFace(assets.FontBold) })
)

func loadFace(data string) *face {
	parsed, err := sfnt.Parse([]byte(data))
	if err != nil {
		panic(err) // The font is built in.
	}
	f := &face{font: parsed}
	for r := range f.latin {
		f.latin[r], _ = f.glyphWidth(rune(r))
	}
	return f
}

// glyphWidth returns a letter's width in ems, rounded as in the PDF.
func (f *face) glyphWidth(r rune) (width float64, found bool) {
	const unitsPerEm, lastInPDF = 1000, 0xFFFB
	var buffer sfnt.Buffer
	glyph, err := f.font.GlyphIndex(&buffer, r)
	if err != nil || glyph == 0 || r > lastInPDF {
		return 0, false
	}
	advance, err := f.font.GlyphAdvance(&buffer, glyph, fixed.Int26_6(unitsPerEm), font.HintingNone)
	return float64(advance) / unitsPerEm, err == nil
}

// ems is the width of clean text at size 1.
func ems(text string, bold bool) float64 {
	f := regularFace()
	if bold {
		f = boldFace()
	}
	total := 0.0
	for _, r := range text {
		if int(r) < len(f.latin) {
			total += f.latin[r]
		} else {
			width, _ := f.glyphWidth(r)
			total += width
		}
	}
	return total
}

func hasGlyph(r rune) bool {
	_, found := regularFace().glyphWidth(r)
	return found && !unicode.Is(unicode.Co, r)
}

// isPlain is true of the Latin-1 letters that need no cleaning.
func isPlain(r rune) bool {
	const softHyphen = 0xAD
	return r >= ' ' && r <= '~' || r >= 0xA0 && r <= 0xFF && r != softHyphen || r == '\n'
}

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector)
}

// Clean makes any text printable: accents are joined to their letters, control
// characters go, and what the font lacks becomes its plain form or a question
// mark. Line breaks stay. Everything that the toolkit draws passes through it.
func Clean(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !isPlain(r) }) {
		return text
	}
	var b strings.Builder
	for _, r := range norm.NFC.String(strings.ReplaceAll(text, "\r\n", "\n")) {
		switch {
		case isPlain(r):
			b.WriteRune(r)
		case unicode.IsSpace(r):
			b.WriteByte(' ')
		case isInvisible(r):
		case hasGlyph(r):
			b.WriteRune(r)
		default:
			b.WriteString(substitute(r))
		}
	}
	return b.String()
}

// substitute is the letter without its accents and styling, if the font has that.
func substitute(r rune) string {
	var b strings.Builder
	for _, part := range norm.NFKD.String(string(r)) {
		switch {
		case unicode.IsMark(part):
		case hasGlyph(part):
			b.WriteRune(part)
		default:
			return "?"
		}
	}
	return b.String()
}

// Missing lists, once each, the letters of text that the font lacks and Clean replaces.
func Missing(text string) []rune {
	var missing []rune
	for _, r := range norm.NFC.String(text) {
		if !isPlain(r) && !unicode.IsSpace(r) && !isInvisible(r) && !hasGlyph(r) && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
	}
	return missing
}

func oneLine(text string) string { return strings.ReplaceAll(Clean(text), "\n", " ") }
