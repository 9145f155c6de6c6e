// Package charset turns the bytes of a text file into text. It holds the
// program's only guess at an encoding, which stays as it was released.
package charset

import (
	"bytes"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	utf16 "golang.org/x/text/encoding/unicode"

	"boutdesk/model/message"
)

// Encoding names a way to store letters as bytes.
type Encoding string

// The encodings on offer. Any other registered name works too.
const (
	UTF8        Encoding = "UTF-8"
	UTF16LE     Encoding = "UTF-16LE"
	UTF16BE     Encoding = "UTF-16BE"
	Windows1252 Encoding = "Windows-1252"
	Windows1250 Encoding = "Windows-1250"
	MacRoman    Encoding = "Mac Roman"
	DOS850      Encoding = "CP850"
)

// Encodings lists the encodings to choose from.
func Encodings() []Encoding {
	return []Encoding{UTF8, Windows1252, MacRoman, UTF16LE, UTF16BE, Windows1250, DOS850}
}

var spellings = map[string]encoding.Encoding{
	"utf8": utf16.UTF8, "utf8bom": utf16.UTF8, "utf8sig": utf16.UTF8,
	"utf16":   utf16.UTF16(utf16.LittleEndian, utf16.UseBOM),
	"utf16le": utf16.UTF16(utf16.LittleEndian, utf16.UseBOM),
	"utf16be": utf16.UTF16(utf16.BigEndian, utf16.UseBOM),
	"ansi":    charmap.Windows1252, "latin1": charmap.Windows1252, "windows1252": charmap.Windows1252,
	"macroman": charmap.Macintosh,
}

// Validate refuses the name of an unknown encoding.
func (e Encoding) Validate() error {
	_, err := e.codec()
	return err
}

func (e Encoding) codec() (encoding.Encoding, error) {
	bare := strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(string(e)))
	if codec, ok := spellings[bare]; ok {
		return codec, nil
	}
	if codec, err := htmlindex.Get(string(e)); err == nil {
		return codec, nil
	}
	if codec, err := ianaindex.IANA.Encoding(string(e)); err == nil && codec != nil {
		return codec, nil
	}
	return nil, message.New("table.unknown_encoding", "Name", string(e), "Known", Encodings())
}

// Text is Decode with a guessed encoding, which cannot fail.
func Text(data []byte) string {
	text, _, _ := Decode(data, "")
	return text
}

// Decode turns a file into text without a byte-order mark, whose lines end in
// "\n". It guesses the encoding if none is chosen, and returns the one it used.
func Decode(data []byte, chosen Encoding) (string, Encoding, error) {
	used := chosen
	if used == "" {
		used = guessEncoding(data)
	}
	codec, err := used.codec()
	if err != nil {
		return "", used, err
	}
	var text string
	if codec == utf16.UTF8 {
		var firstStray int
		text, firstStray = decodeMixed(data)
		if chosen != "" && firstStray >= 0 {
			line := 1 + strings.Count(unifyLineEnds(string(data[:firstStray])), "\n")
			return "", used, message.New("table.at_line", "Line", line, "Cause", message.New("table.not_utf8"))
		}
	} else {
		decoded, _ := codec.NewDecoder().Bytes(data) // decoders replace what they cannot read
		text = string(decoded)
	}
	return unifyLineEnds(strings.TrimLeft(text, "\ufeff")), used, nil
}

var unifyLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace

// decodeMixed reads UTF-8 in which another editor may have left Windows-1252
// bytes, and tells where the first of those is, or -1.
func decodeMixed(data []byte) (text string, firstStray int) {
	if utf8.Valid(data) {
		return string(data), -1
	}
	var b strings.Builder
	firstStray = -1
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[i])
			if firstStray < 0 {
				firstStray = i
			}
		}
		b.WriteRune(r)
		i += size
	}
	return b.String(), firstStray
}

func guessEncoding(data []byte) Encoding {
	sample := data[:min(len(data), 1<<18)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(sample)/4 && zeros[0] < zeros[1]/4:
		return UTF16LE
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(sample)/4 && zeros[1] < zeros[0]/4:
		return UTF16BE
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")), mostlyUTF8(data):
		return UTF8
	}
	best, least := Windows1252, math.MaxInt
	for _, e := range []Encoding{Windows1252, MacRoman, DOS850} {
		codec, _ := e.codec()
		text, _ := codec.NewDecoder().Bytes(sample)
		if score := implausibility([]rune(" " + string(text) + " ")); score < least {
			best, least = e, score
		}
	}
	return best
}

// mostlyUTF8 relies on 8-bit text almost never forming a valid sequence by chance.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance >= 0
}

// implausibility is lowest for the reading of 8-bit text that looks most like German names.
func implausibility(text []rune) int {
	const foreign, rare, absurd = 1, 2, 5
	total := 0
	for i := 1; i < len(text)-1; i++ {
		before, r, after := text[i-1], text[i], text[i+1]
		switch {
		case r < utf8.RuneSelf:
		case r == utf8.RuneError,
			unicode.IsUpper(r) && unicode.IsLower(before),
			unicode.IsLower(r) && unicode.IsUpper(after) && r != 'ß',
			r == 'ß' && !strings.ContainsRune("aeiouäöüAEIOUÄÖÜ", before),
			!unicode.IsLetter(r) && unicode.IsLetter(before) && unicode.IsLetter(after) && !strings.ContainsRune("’´–\u00a0", r):
			total += absurd
		case strings.ContainsRune("äöüßÄÖÜ", r):
			if !unicode.IsLetter(before) && !unicode.IsLetter(after) {
				total += absurd
			}
		case strings.ContainsRune("áàâåãçéèêëíîïñóôøúÉÅØÇ€„“”’–\u00a0", r):
			total += foreign
		default:
			total += rare
		}
	}
	return total
}

// FixMojibake turns "JÃ¶rg" back into "Jörg". Excel makes the first of the
// second when it opens UTF-8 that has no byte-order mark.
func FixMojibake(cell string) string {
	if !strings.ContainsAny(cell, "ÃÅ") {
		return cell
	}
	original := make([]byte, 0, len(cell))
	for _, r := range cell {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok && r > unicode.MaxLatin1 {
			return cell
		}
		if !ok {
			b = byte(r) // Windows passes the five unassigned bytes through
		}
		original = append(original, b)
	}
	if !utf8.Valid(original) {
		return cell
	}
	return string(original)
}
