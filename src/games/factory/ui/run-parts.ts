/** What setup does without. It is one download, made as the run starts, so that the end never waits on the network. */
import './panels/panels.css';

export { CoachNotes } from './course/coach-notes';
export { EndDialog } from './hud/end-dialog';
export { Inspector } from './inspect/inspector';
export { LedgerPanel } from './panels/ledger-panel';
export { LogPanel } from './panels/log-panel';
export { OrderCards } from './panels/order-cards';
export { OrdersPanel } from './panels/orders-panel';
export { RunBanners } from './hud/run-banners';
export { Announcements } from './text/announcements';
