// Package xmlfile reads unit files and workbooks with encoding/xml, and adds line numbers and limits.
package xmlfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/message"
)

// Limits, each far above any real file.
const (
	MaxDepth    = 100
	MaxElements = 500_000
)

// ErrTooComplex refuses a file that is past one of the limits.
var ErrTooComplex = message.New("unitfile.xml-too-complex")

// Position receives the line of the element in whose struct it is embedded. That stays 0 if the element is absent.
type Position struct {
	Line int `xml:"boutdesk-line,attr"`
}

// bareAmpersands escapes each "&" that starts no entity, as in a name that was typed into the file.
var bareAmpersands = strings.NewReplacer("&amp;", "&amp;", "&lt;", "&lt;", "&gt;", "&gt;", "&quot;", "&quot;", "&apos;", "&apos;", "&#", "&#", "&", "&amp;")

// Decode fills root as xml.Unmarshal does, with all values trimmed. The text is UTF-8, whatever it declares.
func Decode(text string, root any) error {
	source := xml.NewDecoder(strings.NewReader(bareAmpersands.Replace(text)))
	source.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	err := xml.NewTokenDecoder(&tokenReader{source: source}).Decode(root)
	switch line, _ := source.InputPos(); {
	case err == nil:
		return nil
	case errors.Is(err, io.EOF):
		return design.ErrNoUnit
	case errors.Is(err, ErrTooComplex):
		return design.AtLine(line, err)
	default:
		return design.AtLine(line, message.New("unitfile.broken-xml"))
	}
}

// tokenReader passes each element's line on as an attribute, since encoding/xml has no tag for it.
type tokenReader struct {
	source          *xml.Decoder
	depth, elements int
}

func (r *tokenReader) Token() (xml.Token, error) {
	token, err := r.source.Token()
	switch t := token.(type) {
	case xml.StartElement:
		if r.depth, r.elements = r.depth+1, r.elements+1; r.depth > MaxDepth || r.elements > MaxElements {
			return nil, ErrTooComplex.With("Depth", MaxDepth, "Elements", MaxElements)
		}
		for i, attr := range t.Attr {
			t.Attr[i].Value = strings.TrimSpace(attr.Value)
		}
		line, _ := r.source.InputPos()
		t.Attr = append(t.Attr, xml.Attr{Name: xml.Name{Local: "boutdesk-line"}, Value: strconv.Itoa(line)})
		token = t
	case xml.EndElement:
		r.depth--
	case xml.CharData:
		token = xml.CharData(bytes.TrimSpace(t))
	}
	return token, err
}
