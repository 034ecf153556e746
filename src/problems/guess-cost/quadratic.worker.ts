import { quadraticTriangle } from './plain-quadratic';

// An error thrown here, such as a table that cannot be allocated, reaches the page as the worker's error event.
addEventListener('message', ({ data: n }: MessageEvent<number>) => {
  const triangle = quadraticTriangle(n, (share) => postMessage(share));
  postMessage(triangle, { transfer: [triangle.values.buffer, triangle.choices.buffer] });
});
