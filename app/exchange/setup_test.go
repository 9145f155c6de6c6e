package exchange_test

import (
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/exchange"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func jsonOf(tb testing.TB, d *app.Desk) string {
	tb.Helper()
	var text strings.Builder
	must(tb, exchange.WriteJSON(d, &text))
	return text.String()
}
