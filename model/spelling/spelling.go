// Package spelling measures typing mistakes.
package spelling

// Distance counts the letters that must be added, dropped, replaced or swapped to turn one word into another.
func Distance(from, to string) int {
	a, b := []rune(from), []rune(to)
	beforeLast, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		beforeLast, last, row = last, row, beforeLast
		row[0] = i + 1
		for j := range b {
			if row[j+1] = 1 + min(last[j], last[j+1], row[j]); a[i] == b[j] {
				row[j+1] = last[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], 1+beforeLast[j-1])
			}
		}
	}
	return row[len(b)]
}
