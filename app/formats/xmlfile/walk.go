package xmlfile

import (
	"encoding/xml"
	"errors"
	"io"

	"golang.org/x/net/html/charset"
)

// Walk hands each token of a large file to visit, until that returns an error.
// It limits the depth as Decode does. The caller limits the size.
func Walk(r io.Reader, visit func(xml.Token) error) error {
	source := xml.NewDecoder(r)
	source.CharsetReader = charset.NewReaderLabel
	for depth := 0; ; {
		token, err := source.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token.(type) {
		case xml.StartElement:
			if depth++; depth > MaxDepth {
				return ErrTooComplex.With("Depth", MaxDepth, "Elements", MaxElements)
			}
		case xml.EndElement:
			depth--
		}
		if err := visit(token); err != nil {
			return err
		}
	}
}

// Attr returns the value of an element's attribute, in whichever namespace it is.
func Attr(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
