package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"boutdesk/app/formats/table"
	"boutdesk/model/rules"
)

// listing is a table that a command prints. Each row has one value for each key.
type listing struct {
	keys   []string
	rows   [][]any
	scores []rules.Column
}

func newListing(keys ...string) *listing { return &listing{keys: keys} }

// withScores adds a key for each of a pack's score columns, and then more keys.
func (l *listing) withScores(pack rules.Pack, more ...string) *listing {
	l.scores = pack.Columns()
	for _, score := range l.scores {
		l.keys = append(l.keys, score.Name())
	}
	l.keys = append(l.keys, more...)
	return l
}

// add appends a row, in which a rules.Tally stands for all the scores.
func (l *listing) add(values ...any) {
	var row []any
	for _, value := range values {
		tally, isTally := value.(rules.Tally)
		if !isTally {
			row = append(row, value)
			continue
		}
		for _, score := range l.scores {
			row = append(row, tally.Get(score))
		}
	}
	l.rows = append(l.rows, row)
}

// jsonFlag adds --json to a command.
func (c *Console) jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, c.T("cli.flag.json"))
}

// write prints a JSON array of objects, or CSV with the keys for a header.
func (l *listing) write(w io.Writer, asJSON bool) error {
	if asJSON {
		out := json.NewEncoder(w)
		out.SetIndent("", "  ")
		out.SetEscapeHTML(false)
		return out.Encode(l)
	}
	return csv.NewWriter(w).WriteAll(table.Sheet{Headings: l.keys, Rows: l.rows}.Records())
}

// MarshalJSON keeps the keys in their order, which a map would not.
func (l *listing) MarshalJSON() ([]byte, error) {
	var objects []string
	for _, row := range l.rows {
		var members []string
		for i, value := range row {
			member := bytes.NewBufferString(`"` + l.keys[i] + `":`)
			out := json.NewEncoder(member)
			out.SetEscapeHTML(false)
			if err := out.Encode(value); err != nil {
				return nil, err
			}
			members = append(members, member.String())
		}
		objects = append(objects, "{"+strings.Join(members, ",")+"}")
	}
	return []byte("[" + strings.Join(objects, ",") + "]"), nil
}
