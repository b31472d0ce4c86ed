export { exportJson } from './json.js';
export { exportCsv } from './sheet-csv.js';
