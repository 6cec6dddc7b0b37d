export { useArrivals, useLatest, useLoaded } from '../../kit/hooks';
