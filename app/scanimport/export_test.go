package scanimport

import "boutdesk/model/tournament"

// Try enters a batch into an event that has no file.
func Try(e *tournament.Event, pages []Page) Report {
	b := batch{e: e, attach: func([]byte) (string, error) { return "", nil }}
	for _, page := range pages {
		_ = b.enterPage(page) // only attaching can fail
	}
	return b.report
}
