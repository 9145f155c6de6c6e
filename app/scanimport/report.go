package scanimport

import (
	"path/filepath"

	"boutdesk/model/message"
	"boutdesk/model/scanned"
	"boutdesk/model/xslices"
)

// State is what became of a line or a page. Its words are those of the command line.
type State string

// The states.
const (
	Entered State = "entered"
	Review  State = "review"
	// Empty is a line or a page that has nothing to enter.
	Empty      State = "empty"
	Unreadable State = "unreadable"
)

// Row is one line of a sheet, or a page that was not recognised, which has no subject.
type Row struct {
	Path string
	// Page counts from 1. It is 0 for a file that could not be opened.
	Page int
	scanned.Subject
	scanned.Marks
	State  State
	Reason message.Message
	// Repeated is set if the event had this line before.
	Repeated bool
	// Undecoded is set if the file is at fault, and not what is on the page.
	Undecoded bool
}

// Message says where the row is from, and its reason.
func (r Row) Message() message.Message {
	if r.Page == 0 {
		return message.New("scan.in-file", "File", filepath.Base(r.Path), "Reason", r.Reason)
	}
	return message.New("scan.on-page", "File", filepath.Base(r.Path), "Page", r.Page, "Reason", r.Reason)
}

// Report is what a batch did, in the order of its files and pages.
type Report []Row

// In picks the rows in one state.
func (r Report) In(state State) Report {
	return xslices.Filter(r, func(row Row) bool { return row.State == state })
}

// Count counts the rows in one state.
func (r Report) Count(state State) int { return len(r.In(state)) }

// Repeated counts the entered lines that the event had before.
func (r Report) Repeated() int {
	return xslices.Count(r, func(row Row) bool { return row.Repeated && row.State == Entered })
}

// Message sums the batch up.
func (r Report) Message() message.Message {
	parts := []message.Message{message.New("scan.sum.entered", "Count", r.Count(Entered)-r.Repeated())}
	for _, part := range []struct {
		key   string
		count int
	}{{"scan.sum.repeated", r.Repeated()}, {"scan.sum.review", r.Count(Review)}, {"scan.sum.unreadable", r.Count(Unreadable)}} {
		if part.count > 0 {
			parts = append(parts, message.New(part.key, "Count", part.count))
		}
	}
	return message.New("plain", "Text", parts)
}
