// Package xslices has the few operations on slices that package slices lacks.
package xslices

import "slices"

// Map returns what convert makes of each item. It returns nil if there are none.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

// Filter returns the items that match in a new slice, or nil.
func Filter[T any](items []T, matches func(T) bool) (kept []T) {
	for _, item := range items {
		if matches(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Find returns the first item that matches.
func Find[T any](items []T, matches func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return items[i], true
	}
	return found, false
}

// Count counts the items that match.
func Count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

// Put replaces the first item that matches, or else appends.
func Put[T any](items []T, item T, matches func(T) bool) []T {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}

// Toggle removes an item that is there, and appends one that is not.
func Toggle[T comparable](items []T, item T) []T {
	if i := slices.Index(items, item); i >= 0 {
		return slices.Delete(items, i, i+1)
	}
	return append(items, item)
}

// Sum adds up what figure makes of each item.
func Sum[T any, N ~int | ~int64 | ~float64](items []T, figure func(T) N) (sum N) {
	for _, item := range items {
		sum += figure(item)
	}
	return sum
}
