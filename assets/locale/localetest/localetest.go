// Package localetest makes the tests that import it fail on a missing translation.
// That catches the keys that are put together at run time, which escape the
// check of the source. apptest and papertest import it for their users.
package localetest

import "boutdesk/assets/locale"

func init() { locale.Strict = true }
