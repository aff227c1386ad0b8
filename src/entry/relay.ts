import { parentSocket } from '../host/parent.js';
import { serveSupervisor } from '../relay/serve.js';

serveSupervisor(parentSocket('relay'));
