import { parentSocket } from '../host/parent.js';
import { serveSupervisor } from '../relay/supervisor-link.js';

serveSupervisor(parentSocket('relay'));
