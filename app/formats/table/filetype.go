package table

import (
	"bytes"
	"regexp"
	"unicode"

	"boutdesk/model/message"
)

// signatures tell files that people mistake for a list by their first bytes.
var signatures = []struct {
	offset int
	magic  string
	key    string
}{
	{0, "%PDF-", "table.is_pdf"},
	{0, "\x89PNG", "table.is_picture"},
	{0, "\xff\xd8\xff", "table.is_picture"},
	{0, "GIF8", "table.is_picture"},
	{0, "\xd0\xcf\x11\xe0", "table.is_other_office"},
	{0, `{\rtf`, "table.is_other_office"},
	{16, "\xed\xda\x0c\xed", "table.is_event"},
}

var (
	unitFile = regexp.MustCompile(`(?im)^\s*(<UnitType>|<BlockVersion>|<mech |<entity |(walk mp|myomer|heat sinks):)`)
	markup   = regexp.MustCompile(`(?i)\A\s*(<\?xml|<!doctype|<html|<table|\{\s*"|\[\s*[{"\[])`)
)

func refuseBinary(data []byte) error {
	for _, s := range signatures {
		if len(data) > s.offset && bytes.HasPrefix(data[s.offset:], []byte(s.magic)) {
			return message.New(s.key)
		}
	}
	return nil
}

func refuseText(text string) error {
	start := text[:min(len(text), 1<<13)]
	controls := 0
	for _, r := range start {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			controls++
		}
	}
	switch {
	case controls > 2 && controls*25 > len(start):
		return message.New("table.is_binary")
	case unitFile.MatchString(start):
		return message.New("table.is_unit")
	case markup.MatchString(start):
		return message.New("table.is_markup")
	}
	return nil
}
