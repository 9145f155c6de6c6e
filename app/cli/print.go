package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/printjob"
	"boutdesk/model/folder"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/printing/spool"
)

// printCall is what the flags of the print command ask for.
type printCall struct {
	selection              printing.Selection
	output, printer, after string
	formMap                string
	proof                  bool
}

func (c *Console) printCommand() *cobra.Command {
	var call printCall
	var cmd *cobra.Command
	cmd = c.command("print DOCUMENT EVENT", c.T("print.cli.print"), func(args []string) error {
		document, err := printing.Find(args[0])
		if err != nil {
			return wrongCall{err}
		}
		if (call.output == "") == (call.printer == "") {
			return wrongCall{message.New("print.cli.needs-target")}
		}
		if call.formMap != "" && filepath.Clean(call.formMap) == filepath.Clean(call.output) {
			return wrongCall{message.New("formpaper.cli.map-is-output")}
		}
		if err := checkChoices(cmd, document, call.selection); err != nil {
			return wrongCall{err}
		}
		open := c.change
		if call.proof || !writable(args[1]) {
			open = c.look
		}
		return open(args[1], func(d *app.Desk) error { return c.print(d, document, call) })
	})
	cmd.Long = cmd.Short + "\n\nDOCUMENT: " + strings.Join(printing.IDs(), ", ")
	c.addPrintFlags(cmd, &call)
	return cmd
}

func (c *Console) addPrintFlags(cmd *cobra.Command, call *printCall) {
	flags, s := cmd.Flags(), &call.selection
	flags.StringVarP(&call.output, "output", "o", "", c.T("print.cli.flag.output"))
	flags.StringVar(&call.printer, "printer", "", c.T("print.cli.flag.printer"))
	flags.StringVar(&call.formMap, "form-map", "", c.T("formpaper.cli.flag.form-map"))
	flags.StringVar(&call.after, "after", "", c.T("print.cli.flag.after"))
	flags.BoolVar(&call.proof, "proof", false, c.T("print.cli.flag.proof"))
	flags.Var(choose(&s.Paper, tournament.A4, tournament.Letter, printing.A3), "paper", c.T("print.cli.flag.paper"))
	flags.Var(numbersFlag(&s.Players), "players", c.T("print.cli.flag.players"))
	flags.Var(numbersFlag(&s.Bouts), "bouts", c.T("print.cli.flag.bouts"))
	flags.Var(numbersFlag(&s.Pages), "pages", c.T("print.cli.flag.pages"))
	flags.IntVar(&s.Round, "round", 0, c.T("print.cli.flag.round"))
	flags.IntVar(&s.Spares, "spares", 0, c.T("print.cli.flag.spares"))
	flags.IntVar(&s.Copies, "copies", 0, c.T("print.cli.flag.copies"))
	flags.BoolVar(&s.Covers, "covers", false, c.T("print.cli.flag.covers"))
	flags.StringSliceVar(&s.Handouts, "handouts", nil, c.T("print.cli.flag.handouts"))
	flags.BoolVar(&s.ByUnit, "by-unit", false, c.T("print.cli.flag.by-unit"))
	flags.BoolVar(&s.Blank, "blank", false, c.T("print.cli.flag.blank"))
	flags.BoolVar(&s.TwoSided, "two-sided", false, c.T("print.cli.flag.two-sided"))
}

// checkChoices refuses a flag that the document would pass over in silence.
// --players is not among them: any document takes it, as a script may give it to all.
func checkChoices(cmd *cobra.Command, document printing.Document, s printing.Selection) error {
	for flag, choice := range map[string]printing.Choice{
		"bouts": printing.ChooseBouts, "round": printing.ChooseRound, "spares": printing.ChooseSpares, "copies": printing.ChooseCopies,
		"covers": printing.ChooseCovers, "handouts": printing.ChooseHandouts, "by-unit": printing.ChooseByUnit, "blank": printing.ChooseBlank,
	} {
		if cmd.Flags().Changed(flag) && !document.Offers.Has(choice) {
			return message.New("print.cli.not-offered", "Flag", "--"+flag, "Document", document.ID)
		}
	}
	if s.Paper == printing.A3 && !document.Offers.Has(printing.ChooseA3) {
		return message.New("print.cli.not-offered", "Flag", "--paper a3", "Document", document.ID)
	}
	return nil
}

// writable is false for an event on a read-only disk, which prints all the same.
func writable(path string) bool {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	return err == nil && file.Close() == nil
}

func (c *Console) print(d *app.Desk, document printing.Document, call printCall) error {
	call.selection.Language = c.Language()
	if len(call.selection.Players) > 0 && !document.Offers.Has(printing.ChoosePlayers) {
		c.note(message.New("print.cli.for-all-players", "Document", document.ID))
		call.selection.Players = nil
	}
	plan, err := printjob.Plan(d, document.ID, call.selection)
	if err == nil && call.after != "" {
		plan, err = plan.After(call.after)
	}
	if err == nil && call.formMap != "" {
		err = app.WriteFile(call.formMap, func(w io.Writer) error { return json.NewEncoder(w).Encode(plan.FormMap()) })
	}
	if err != nil {
		return err
	}
	for _, note := range plan.Notes {
		if !call.proof || !note.Is(printjob.NotRecorded) {
			c.note(note)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	printed := 0
	if call.printer == "" {
		err = printjob.SavePDF(ctx, d, plan, call.output, nil)
	} else {
		printed, err = printjob.Print(ctx, d, plan, printjob.Destination{Printer: call.printer, OnTrouble: func(trouble spool.Trouble) {
			if trouble != spool.NoTrouble {
				c.note(trouble.Describe(call.printer))
			}
		}})
	}
	if errors.Is(err, context.Canceled) {
		return message.New("print.cli.cancelled", "Page", strconv.Itoa(plan.Skipped+printed))
	} else if err != nil {
		return err
	}
	c.note(message.New("print.cli.done", "Document", document.Title(), "Count", plan.Pages(), "Target", cmp.Or(call.output, call.printer)))
	return nil
}

func numbersFlag(numbers *printing.Numbers) parsedFlag {
	return parsedFlag{form: "1-8,12", parse: func(text string) (err error) {
		*numbers, err = printing.ParseNumbers(text)
		return err
	}}
}

func (c *Console) listPrinters([]string) error {
	printers, err := spool.Printers(context.Background())
	if err != nil {
		return err
	}
	l := newListing("name", "default")
	for _, printer := range printers {
		l.add(printer.Name, printer.Default)
	}
	return l.write(c.Out, false)
}

func listFolders(d *app.Desk) *listing {
	sheets := func(numbers []int) string { return printing.Numbers(numbers).String() }
	l := newListing("number", "name", "state", "unprinted", "outdated", "missing", "illegible")
	for _, s := range folder.Statuses(d.Event()) {
		l.add(s.Number, s.Player.Name(), s.State, sheets(s.Unprinted), sheets(s.Outdated),
			sheets(s.Record.SheetsIn(ledger.SheetMissing)), sheets(s.Record.SheetsIn(ledger.SheetIllegible)))
	}
	return l
}
