package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/spf13/cobra"

	"boutdesk/app"
	"boutdesk/app/formats/table"
)

// jsonFlag adds --json to a command.
func (c *Console) jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, c.T("cli.flag.json"))
}

// showCommand makes "show NAME EVENT [--json]" from a function that lists the rows.
func showCommand[Row any](c *Console, name, short string, rows func(*app.Desk) []Row) *cobra.Command {
	var asJSON bool
	cmd := c.command(name+" EVENT", short, func(args []string) error {
		return c.look(args[0], func(d *app.Desk) error { return writeRows(c, rows(d), asJSON) })
	})
	c.jsonFlag(cmd, &asJSON)
	return cmd
}

// writeRows prints structs as a JSON array, or as CSV with their JSON names for a header.
func writeRows[Row any](c *Console, rows []Row, asJSON bool) error {
	if asJSON {
		out := json.NewEncoder(c.Out)
		out.SetIndent("", "  ")
		out.SetEscapeHTML(false)
		return out.Encode(append([]Row{}, rows...))
	}
	fields := reflect.VisibleFields(reflect.TypeFor[Row]())
	records := make([][]string, len(rows)+1)
	for _, field := range fields {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		records[0] = append(records[0], key)
		for i, row := range rows {
			records[i+1] = append(records[i+1], cell(reflect.ValueOf(row).FieldByIndex(field.Index)))
		}
	}
	return csv.NewWriter(c.Out).WriteAll(records)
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
