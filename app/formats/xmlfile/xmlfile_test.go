package xmlfile_test

import (
	"errors"
	"strings"
	"testing"

	"boutdesk/app/formats/xmlfile"
	"boutdesk/model/design"
)

func TestElementsKnowTheirLines(t *testing.T) {
	type element struct {
		xmlfile.Position
		Name string `xml:"name,attr"`
		Text string `xml:",chardata"`
	}
	var root struct{ Present, Absent element }
	err := xmlfile.Decode("<?xml version='1.0' encoding='ISO-8859-1'?>\n<a>\n<Present name=' Jörg '>\n 7 </Present></a>", &root)
	if err != nil || root.Present != (element{xmlfile.Position{Line: 3}, "Jörg", "7"}) || root.Absent.Line != 0 {
		t.Errorf("%+v, %v", root, err)
	}
}

func TestLimits(t *testing.T) {
	nested := func(n int) string { return strings.Repeat("<a>", n) + strings.Repeat("</a>", n) }
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"as deep as allowed": {nested(xmlfile.MaxDepth), nil},
		"too deep":           {nested(xmlfile.MaxDepth + 1), xmlfile.ErrTooComplex},
		"too many":           {"<a>" + strings.Repeat("<b/>", xmlfile.MaxElements) + "</a>", xmlfile.ErrTooComplex},
		"no element":         {"<?xml version='1.0'?>", design.ErrNoUnit},
	} {
		if err := xmlfile.Decode(c.text, &struct{}{}); !errors.Is(err, c.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
