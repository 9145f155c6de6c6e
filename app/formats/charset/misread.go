package charset

import (
	"slices"
	"unicode/utf8"
)

// Assumed names the 8-bit encoding that Decode takes for granted in a file that it
// read as used, with none chosen. It is empty if the bytes leave no doubt.
func Assumed(data []byte, used Encoding) Encoding {
	switch {
	case used == UTF16LE, used == UTF16BE, utf8.Valid(data):
		return ""
	case used == UTF8:
		return Windows1252 // for the stray bytes
	}
	return used
}

// Misreadings lists what becomes of text that is saved in one 8-bit encoding and read
// in another: "Łukasz" gives "£ukasz". A chosen encoding is tried beside those on offer.
func Misreadings(text string, chosen Encoding) []string {
	if utf8.RuneCountInString(text) == len(text) {
		return nil // all of them agree on ASCII
	}
	eightBit := []Encoding{Windows1252, Windows1250, MacRoman, DOS850}
	var misread []string
	for _, savedAs := range append(eightBit, UTF8, chosen) {
		saving, err := savedAs.codec()
		if err != nil {
			continue
		}
		data, err := saving.NewEncoder().String(text)
		if err != nil {
			continue // it lacks one of the letters
		}
		if mixed, _ := decodeMixed([]byte(data)); mixed != text {
			misread = append(misread, mixed)
		}
		for _, readAs := range eightBit {
			reading, _ := readAs.codec()
			if other, _ := reading.NewDecoder().String(data); other != text && !slices.Contains(misread, other) {
				misread = append(misread, other)
			}
		}
	}
	return misread
}
