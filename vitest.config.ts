import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // End-to-end tests start real processes. This only catches hangs: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
