package cli

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/scanimport"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

func (c *Console) importScansCommand() *cobra.Command {
	var asJSON bool
	cmd := c.command("scans EVENT PATH...", c.T("scan.cli.import"), func(args []string) error {
		return c.change(args[0], func(d *app.Desk) error { return c.importScans(d, args[1:], asJSON) })
	})
	c.jsonFlag(cmd, &asJSON)
	return cmd
}

func (c *Console) importScans(d *app.Desk, paths []string, asJSON bool) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	pages, err := scanimport.Read(ctx, paths, func(p scanimport.Progress) {
		const every = 100
		if p.Page%every == 0 || p.Page == 1 && p.File%every == 0 {
			c.note(p.Message())
		}
	})
	if err != nil {
		return message.New("scan.cancelled")
	}
	report, err := scanimport.Enter(d, pages)
	if err != nil {
		return err
	}
	e := d.Event()
	l := newListing("file", "page", "player", "bout", "state", "values", "repeated", "reason")
	for _, row := range report {
		player, _ := e.Player(row.Player)
		reason := ""
		if !row.Reason.IsZero() {
			reason = c.Say(row.Reason)
		}
		l.add(row.Path, row.Page, player.Number, row.Bout, row.State, valuesOf(e.Settings.Pack(), row), row.Repeated, reason)
	}
	for _, row := range report.In(scanimport.Unreadable) {
		c.note(row.Message())
	}
	for _, r := range tournament.InState(e.Results(), tournament.Disputed) {
		c.note(message.New("scan.disagree", "Dispute", e.DescribeDispute(r)))
	}
	c.note(report.Message())
	if err := l.write(c.Out, asJSON); err != nil || !slices.ContainsFunc(report, func(row scanimport.Row) bool { return row.Undecoded }) {
		return err
	}
	return errReported
}

// scanValues is an object by field in JSON, and "kills=2 losses=1" in a table.
type scanValues map[string]any

// valuesOf leaves out the figures that could not be read.
func valuesOf(pack rules.Pack, row scanimport.Row) scanValues {
	values := scanValues{}
	for i, figure := range row.Figures {
		if figure != scanned.Unknown {
			values[pack.Columns()[i].Name()] = figure
		}
	}
	if row.Kind.IsLog() && len(row.Ticks) > 0 {
		values["units"] = row.Ticks
	}
	return values
}

func (v scanValues) String() string {
	return strings.Join(xslices.Map(slices.Sorted(maps.Keys(v)), func(field string) string { return fmt.Sprint(field, "=", v[field]) }), " ")
}
