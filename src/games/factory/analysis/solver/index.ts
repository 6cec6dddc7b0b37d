export const SOLVER_SEEDS = 30;
