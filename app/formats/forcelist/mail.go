package forcelist

import (
	"bytes"
	"encoding/base64"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"slices"
	"strings"

	"boutdesk/app/formats/charset"
	"boutdesk/model/message"
)

// readMail recognises an e-mail as a mail program saves it.
func readMail(data []byte) (*mail.Message, bool) {
	m, err := mail.ReadMessage(bytes.NewReader(data))
	return m, err == nil && m.Header.Get("From") != "" && m.Header.Get("Content-Type") != ""
}

// parseMail reads an e-mail's text. The sender and the attachments are listed as passed over.
func parseMail(m *mail.Message) (List, error) {
	var content mailContent
	if content.read(textproto.MIMEHeader(m.Header), m.Body, 0) != nil || len(content.text) == 0 {
		return List{}, message.New("forcelist.mail-without-text")
	}
	list, err := parseText(charset.Text(content.text))
	sender := m.Header.Get("From")
	if decoded, unknown := new(mime.WordDecoder).DecodeHeader(sender); unknown == nil {
		sender = decoded
	}
	list.PassedOver = slices.Concat(content.attachments, []string{sender}, list.PassedOver)
	return list, err
}

type mailContent struct {
	text        []byte
	attachments []string
}

func (c *mailContent) read(header textproto.MIMEHeader, body io.Reader, depth int) error {
	const deepest = 5
	kind, parameters, _ := mime.ParseMediaType(header.Get("Content-Type"))
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	}
	if kind == "text/plain" && c.text == nil {
		var err error
		c.text, err = io.ReadAll(body)
		return err
	}
	if !strings.HasPrefix(kind, "multipart/") || depth == deepest {
		return nil
	}
	for parts := multipart.NewReader(body, parameters["boundary"]); ; {
		part, err := parts.NextRawPart()
		switch {
		case err == io.EOF: // a mail that is cut off gives a wrapped one
			return nil
		case err != nil:
			return err
		case part.FileName() != "":
			c.attachments = append(c.attachments, part.FileName())
		default:
			if err := c.read(part.Header, part, depth+1); err != nil {
				return err
			}
		}
	}
}
