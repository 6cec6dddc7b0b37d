export { useValue } from '../kit/use-value';
