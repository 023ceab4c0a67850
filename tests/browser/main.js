// One process, so that the tests share a browser and its compiled shaders. Run it with tests/web.

import './page.js';
import './play.js';
import './drop.js';
import './pictures.js';
