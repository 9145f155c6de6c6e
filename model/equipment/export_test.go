package equipment

// Items lists the table's rows, each once for every spelling.
func (t *Table) Items() []*Item {
	var items []*Item
	for _, spelt := range t.byKey {
		items = append(items, spelt...)
	}
	return items
}
