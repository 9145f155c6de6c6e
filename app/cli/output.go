package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/formats/table"
	"boutdesk/model/rules"
)

// jsonFlag adds --json to a command.
func (c *Console) jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, c.T("cli.flag.json"))
}

// showCommand makes "show NAME EVENT [--json]" from a function that lists the rows.
func showCommand[Row any](c *Console, name, short string, rows func(*app.Desk) []Row) *cobra.Command {
	var asJSON bool
	cmd := c.command(name+" EVENT", short, func(args []string) error {
		return c.look(args[0], func(d *app.Desk) error { return writeRows(c, rows(d), asJSON, d.Event().Settings.Pack().Columns()...) })
	})
	c.jsonFlag(cmd, &asJSON)
	return cmd
}

// writeRows prints structs as a JSON array, or as CSV with their JSON names for a header.
// A field of type rules.Tally stands for one key for each of the scores.
func writeRows[Row any](c *Console, rows []Row, asJSON bool, scores ...rules.Column) error {
	objects := make([]object, len(rows))
	for i, row := range rows {
		objects[i] = objectOf(row, scores)
	}
	if asJSON {
		out := encoder(c.Out)
		out.SetIndent("", "  ")
		return out.Encode(objects)
	}
	records := [][]string{objectOf(*new(Row), scores).keys}
	for _, o := range objects {
		var record []string
		for _, value := range o.values {
			record = append(record, cell(reflect.ValueOf(value)))
		}
		records = append(records, record)
	}
	return csv.NewWriter(c.Out).WriteAll(records)
}

// object is a JSON object whose keys keep their order.
type object struct {
	keys   []string
	values []any
}

func objectOf(row any, scores []rules.Column) (o object) {
	for field, value := range reflect.ValueOf(row).Fields() {
		if tally, ok := value.Interface().(rules.Tally); ok {
			for _, score := range scores {
				o.keys, o.values = append(o.keys, score.Name()), append(o.values, tally.Get(score))
			}
		} else {
			o.keys, o.values = append(o.keys, field.Tag.Get("json")), append(o.values, value.Interface())
		}
	}
	return o
}

func (o object) MarshalJSON() ([]byte, error) {
	var members []string
	for i, key := range o.keys {
		var value strings.Builder
		if err := encoder(&value).Encode(o.values[i]); err != nil {
			return nil, err
		}
		members = append(members, fmt.Sprintf("%q:%s", key, value.String()))
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

func encoder(w io.Writer) *json.Encoder {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out
}

func cell(value reflect.Value) string {
	switch v := value.Interface().(type) {
	case []string:
		return table.Guard(strings.Join(v, "; "))
	case string:
		return table.Guard(v)
	}
	if value.CanInt() {
		return fmt.Sprint(value.Int())
	}
	return fmt.Sprint(value.Interface())
}
