rocheck 1

import definitions
