-- Works on a draft as a person would, and prints what Neovim showed as JSON.
local seen = {}

local function wait_until(what, probe)
  assert(vim.wait(20000, probe, 20), 'Never happened: ' .. what)
end

local function count_is(count)
  return function() return #vim.diagnostic.get(0) == count end
end

local function underlined()
  return vim.tbl_map(function(found)
    local words = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})
    return { code = found.code, words = words[1], message = found.message }
  end, vim.diagnostic.get(0))
end

local function press(keys)
  vim.api.nvim_feedkeys(vim.keycode(keys), 'mx', false)
end

local function work()
  vim.cmd.edit('季报 1.md')
  wait_until('two findings', count_is(2))
  seen.opened = underlined()

  press(']dK')
  wait_until('a hover', function() return vim.b.lsp_floating_preview ~= nil end)
  seen.hover = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, false), '\n')
  vim.cmd.fclose()

  press('<C-]>')
  seen.evidence = { vim.fn.expand('%:t'), vim.fn.expand('<cword>') }
  press('<C-t>')

  vim.ui.select = function(actions, _, choose) choose(actions[1]) end
  press('gra')
  wait_until('the fix', count_is(1))
  vim.cmd(vim.env.FIX_ALL)
  wait_until('all fixes', count_is(0))
  seen.fixed = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), '\n')

  vim.fn.writefile({ 'Region,Units sold', 'North,1900', 'South,2210' }, 'sales.csv')
  wait_until('a finding from the changed source', count_is(1))

  vim.cmd.edit('session.jsonl')
  wait_until('a finding in the log', count_is(1))
  seen.log = underlined()
end

local ok, failure = pcall(work)
io.stdout:write(vim.json.encode(ok and seen or { failure = failure }))
vim.cmd('qall!')
