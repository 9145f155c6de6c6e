package rules

import (
	"fmt"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// The most letters in the text on certificates, and in one reading.
const (
	MaxCertificate = 300
	MaxReading     = MaxProse / 4
)

// Texts are the organiser's own words on paper.
type Texts struct {
	Handout     message.Text `json:"handout,omitzero"     toml:"handout,omitempty"`
	Certificate message.Text `json:"certificate,omitzero" toml:"certificate,omitempty"`
	// Readings replace some of Boutdesk's readings of the rules.
	Readings []Reading `json:"readings,omitempty" toml:"reading,omitempty"`
}

// Reading is an organiser's wording for one passage of the handout.
type Reading struct {
	// ID names the passage, such as "byes.score".
	ID   string       `json:"id"   toml:"id"`
	Text message.Text `json:"text" toml:"text"`
}

// Reading returns the organiser's wording for a passage, which is empty if there is none.
func (t Texts) Reading(id string) message.Text {
	reading, _ := xslices.Find(t.Readings, func(r Reading) bool { return r.ID == id })
	return reading.Text
}

// WithReading rewords a passage. An empty text brings Boutdesk's wording back.
func (t Texts) WithReading(id string, text message.Text) Texts {
	if t.Readings = xslices.Filter(t.Readings, func(r Reading) bool { return r.ID != id }); !text.IsZero() {
		t.Readings = append(t.Readings, Reading{id, text})
	}
	return t
}

func (t Texts) check(c *message.Checker) {
	const maxReadings = 100
	c.Length("texts.handout", t.Handout, MaxProse)
	c.Length("texts.certificate", t.Certificate, MaxCertificate)
	c.Count("texts.reading", len(t.Readings), maxReadings)
	for i, reading := range t.Readings {
		c.Length(fmt.Sprintf("texts.reading.%d.text", i), reading.Text, MaxReading)
	}
}
