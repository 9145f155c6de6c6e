package printjob

import (
	"cmp"
	"context"
	"fmt"

	"boutdesk/app"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/printing/spool"
)

// batchPages is about a minute's work for a slow printer, and the most that Cancel comes too late for.
const batchPages = 20

// Print sends a plan to a printer batch by batch, each once the one before has
// left the queue. It returns how many pages went out, also after an error or a
// cancellation, and remembers their sheets as printed. progress may be nil.
func Print(ctx context.Context, d *app.Desk, plan *printing.Plan, printer string, progress func(done, total int)) (printed int, err error) {
	for _, batch := range plan.Batches(batchPages) {
		if err = printBatch(ctx, batch, printer); err != nil {
			break
		}
		if printed += batch.Pages(); progress != nil {
			progress(printed, plan.Pages())
		}
	}
	return printed, cmp.Or(err, rememberPrinted(d, plan.Part(0, printed)))
}

func printBatch(ctx context.Context, batch *printing.Plan, printer string) error {
	pdf, err := batch.PDF(ctx)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("%s %d-%d", batch.Title, batch.Skipped+1, batch.Skipped+batch.Pages())
	media := map[tournament.Paper]string{tournament.A4: "A4", tournament.Letter: "Letter", printing.A3: "A3"}[batch.Selection.Paper]
	return spool.Print(ctx, spool.Job{Printer: printer, Title: title, Media: media, TwoSided: batch.Selection.TwoSided, PDF: pdf})
}
