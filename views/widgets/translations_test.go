package widgets_test

import _ "boutdesk/assets/locale/localetest" // fails tests on a missing translation
